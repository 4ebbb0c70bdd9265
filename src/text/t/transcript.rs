//! A subagent's transcript.

catalogue! {
    prompt() => "Prompt", "任务";
    message() => "Message", "消息";
    answer() => "Answer", "回答";
    error() => "Error", "错误";
    retry() => "Error, tried again", "出错，已重试";
    subagent(session) => "Subagent {session}", "子代理 {session}";
    more_lines(count) => "{count} more lines", "另有 {count} 行";
    no_log(session, cause) =>
        "the log of session {session} is not in this home's files, and {cause}",
        "会话 {session} 的日志不在此主目录的文件中，且{cause}";
    no_log_help() =>
        "it may have been deleted; a child that runs outside the host has none",
        "它可能已被删除；在宿主之外运行的子代理没有日志";
}
