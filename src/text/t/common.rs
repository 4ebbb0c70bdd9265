//! Words and phrases that many subjects share.

catalogue! {
    error() => "error", "错误";
    warning() => "warning", "警告";
    note() => "note", "提示";
    help() => "help", "帮助";
    user() => "user", "用户";
    project() => "project", "项目";
    active() => "active", "生效";
    disabled() => "disabled", "已停用";
    shadowed() => "shadowed", "被覆盖";
    withheld() => "withheld", "已暂停";
    failed() => "failed", "失败";
    untrusted() => "untrusted", "未信任";
    placed(place, message) => "{place}: {message}", "{place}：{message}";
    run(command) => "run `{command}`", "请运行 `{command}`";
    edit_by_hand() => "change it in that file by hand", "请在该文件中手动修改";
    did_you_mean(word) => "did you mean `{word}`?", "是否想写 `{word}`？";
    known_keys(keys) => "remove it; the keys are {keys}", "请删除它；可用的键有 {keys}";
    none() => "none", "无";
    nothing_done() => "declined; nothing was changed", "已取消，未做任何更改";
    nothing_matches() => "Nothing matches.", "没有匹配项。";
    errors_and_warnings(errors, warnings) =>
        "errors: {errors}, warnings: {warnings}",
        "错误：{errors}，警告：{warnings}";
    gone() => "gone", "已不存在";
    crashed(version) =>
        "This is a bug in dsh-agents {version}. Please report it with the text above, the command or key that led to it, and your system. Your files are whole: every write is atomic.",
        "这是 dsh-agents {version} 的缺陷。请连同上面的文字、触发它的命令或按键以及你的操作系统一起报告。你的文件完好无损：每次写入都是原子的。";
}
