//! The Activity tab.

catalogue! {
    failures_title() => "Activity: failed and refused", "活动：失败与被拒绝";
    run_title(agent) => "Run {agent}", "运行 {agent}";
    task() => "Task", "任务";
    task_placeholder() => "what it should do", "要它做什么";
    will_run(folder, profile) =>
        "Runs in {folder}, with the profile {profile}.",
        "将在 {folder} 中用配置 {profile} 运行。";
    only_active_runs(status) =>
        "Only an active agent runs, and this one is {status}.",
        "只有生效的代理才能运行，而它的状态是“{status}”。";
    starting_host() => "Starting DSH…", "正在启动 DSH…";
    no_transcript() => "There is no transcript.", "没有过程记录。";
    earlier_rows(count, id) =>
        "{count} earlier lines are in `dsh-agents activity show {id}`.",
        "更早的 {count} 行见 `dsh-agents activity show {id}`。";
    close_first() => "Esc goes back to the list.", "按 Esc 返回列表。";
    not_running() => "It is not running.", "它没有在运行。";
    quit_title() => "Quit?", "退出？";
    quit_ends_runs(count) =>
        "That ends the runs that you started here ({count}).",
        "这会结束你在此启动的运行（{count} 个）。";
    time_column() => "Time", "时间";
    outcome_column() => "Outcome", "结果";
    took_column() => "Took", "耗时";
    reason() => "Reason", "原因";
    over_time() => "Over time", "时间分布";
    each_bar(unit) => "a bar is {unit}", "每格 {unit}";
}
