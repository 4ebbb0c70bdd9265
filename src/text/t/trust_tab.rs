//! The Trust tab.

catalogue! {
    project_files() => "Project files", "项目文件";
    no_project_files(dir) =>
        "This project has no definitions in {dir}. Any that arrive are listed here for review.",
        "此项目的 {dir} 中没有定义。新出现的文件会列在这里供审阅。";
    why_new() => "Does not load: you have not approved it.", "不加载：你尚未批准。";
    why_changed() =>
        "Does not load: it changed since you approved it.",
        "不加载：批准之后已被修改。";
    why_approved() =>
        "Trusted: you approved exactly these bytes.",
        "已信任：你批准的正是这些内容。";
    why_switch() =>
        "Trusted without approval: the switch is on.",
        "未经批准即被信任：总开关已开启。";
    approve_files(count) => "Approve these {count} files?", "批准这 {count} 个文件？";
    already_approved() =>
        "it is approved already; r revokes it",
        "已经批准；按 r 可撤回";
    shown_in_full() => "this is the full text already", "当前显示的已是全文";
    approval_column() => "Approval", "批准";
}
