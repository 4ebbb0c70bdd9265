//! Running an agent.

catalogue! {
    no_task() => "there is no task", "没有任务";
    no_task_help() =>
        "give it after the agent's name, or pipe it in",
        "请把任务写在代理名称之后，或通过管道传入";
    start_timed_out(seconds) => "it did not start within {seconds} seconds", "它未能在 {seconds} 秒内启动";
    needs_dsh() =>
        "`dsh-agents run` needs it: put `dsh` on PATH, or name it with --dsh COMMAND",
        "`dsh-agents run` 需要它：请把 `dsh` 加入 PATH，或用 --dsh 命令 指定";
    input_not_text() =>
        "the piped input is not UTF-8 text, nor UTF-16 with a byte order mark",
        "管道输入不是 UTF-8 文本，也不是带字节顺序标记的 UTF-16";
    input_not_text_help() =>
        "convert it first, for example with `iconv -f GBK -t UTF-8`",
        "请先转换编码，例如 `iconv -f GBK -t UTF-8`";
    input_added(lines, bytes) =>
        "added piped input to the task (lines: {lines}, bytes: {bytes})",
        "已把管道输入加入任务（{lines} 行，{bytes} 字节）";
    task_too_large(limit) =>
        "the piped input is larger than {limit} MiB",
        "管道输入超过了 {limit} MiB";
    waiting_for_input() =>
        "waiting for the end of the piped input; if there is none, close stdin or add `</dev/null`",
        "正在等待管道输入结束；若没有输入，请关闭 stdin 或加上 `</dev/null`";
    ended_in_silence(status) =>
        "it ended without a message ({status})",
        "它没有给出任何信息就结束了（{status}）";
    no_runner(file) =>
        "the installed plugin lacks {file}",
        "已安装的插件缺少 {file}";
    host_failed(cause) => "DSH failed: {cause}", "DSH 出错：{cause}";
    see_transcript(id) =>
        "`dsh-agents activity show {id}` shows what it did",
        "可用 `dsh-agents activity show {id}` 查看它做了什么";
    partial_answer() => "Its partial answer:", "它未完成的回答：";
    not_in_demo() =>
        "the demo has no host, so its agents do not run",
        "演示中没有宿主，因此其中的代理无法运行";
}
