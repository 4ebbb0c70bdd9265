//! The record of delegations.

catalogue! {
    running() => "running", "运行中";
    completed() => "completed", "已完成";
    cancelled() => "cancelled", "已取消";
    refused() => "refused", "被拒绝";
    tally(runs, failures, percent, tokens) =>
        "runs: {runs}, failed: {failures} ({percent}%), tokens: {tokens}",
        "运行 {runs} 次，失败 {failures} 次（{percent}%），{tokens} token";
    no_activity() =>
        "No delegations yet. Each call that the model makes will appear here.",
        "还没有委派记录。模型的每次调用都会显示在这里。";
    record_starts(time) =>
        "the record starts at {time}; it has no earlier calls",
        "记录始于 {time}；更早的调用不在其中";
    no_such_call(id) => "there is no call \"{id}\" on record", "记录中没有调用 \"{id}\"";
    ambiguous_call(id, ids) =>
        "several calls begin with \"{id}\", such as {ids}",
        "有多个调用以 \"{id}\" 开头，例如 {ids}";
    none_running() => "no call is running", "没有正在运行的调用";
    stopped(agent, id) => "Stopped {agent} ({id}).", "已停止 {agent}（{id}）。";
    had_ended(agent, id, outcome) =>
        "{agent} ({id}) had ended already: {outcome}",
        "{agent}（{id}）此前已结束：{outcome}";
    not_stopped(id) => "{id} has not stopped yet", "{id} 尚未停止";
    not_stopped_help(pid) =>
        "its host (pid {pid}) may be suspended, or may have been started before the plugin was upgraded",
        "其宿主（pid {pid}）可能已被挂起，或是在插件升级之前启动的";
    by_agent() => "Agent", "代理";
    by_day() => "Day", "日期";
    runs() => "Runs", "次数";
    failure_rate() => "Failed", "失败";
    median_time() => "Median", "耗时中位数";
    input() => "Tokens in", "输入 token";
    cached() => "Cached", "缓存命中";
    output() => "Tokens out", "输出 token";
    not_a_time() =>
        "expected a span such as 12h or 7d, a date such as 2026-01-31, a time such as 13:00, today or yesterday",
        "应为 12h、7d 这样的时长、2026-01-31 这样的日期、13:00 这样的时刻，或 today、yesterday";
}
