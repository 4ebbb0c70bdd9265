//! Running an agent.

catalogue! {
    no_task() => "there is no task", "没有任务";
    no_task_help() =>
        "give it after the agent's name, or pipe it in",
        "请把任务写在代理名称之后，或通过管道传入";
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
