//! The terminal UI's header and footer.

catalogue! {
    tab_agents() => "Agents", "代理";
    tab_settings() => "Settings", "设置";
    tab_trust() => "Trust", "信任";
    tab_activity() => "Activity", "活动";
    tab_doctor() => "Doctor", "诊断";
    too_small() => "Window too small", "窗口太小";
    profile_label() => "profile", "配置";
    plugin_label() => "plugin", "插件";
    trust_label() => "trust", "信任";
    plugin_is_installed() => "✓ installed", "✓ 已安装";
    plugin_is_missing() => "✗ not installed", "✗ 未安装";
    plugin_is_broken() => "✗ broken", "✗ 已损坏";
    plugin_is_other() => "! another plugin", "! 其他插件";
    plugin_is_version(version) =>
        "! {version}, may differ",
        "! {version}，结果可能不同";
    trust_short_on(layer) => "ALL projects ({layer})", "所有项目（{layer}）";
    trust_short_off() => "approved files only", "仅限已批准的文件";
    trust_short_count(approved, all) =>
        "approved only ({approved} of {all})",
        "仅限已批准（{approved}/{all}）";
    trust_short_unknown() => "unknown", "未知";
    banner_dismissed() =>
        "Dismissed. The Doctor tab still lists the conflict.",
        "已关闭。诊断页仍会列出此冲突。";
    picked_on_screen(name) =>
        "Showing profile \"{name}\"; p switches.",
        "当前显示配置 \"{name}\"；按 p 切换。";
    cannot_watch(cause) =>
        "the screen cannot follow the files: {cause}",
        "界面无法跟踪文件变化：{cause}";
    scroll_hint() => "J K scroll · z zoom", "J K 滚动 · z 放大";
    more_below(count) => "↓ {count} more", "↓ 还有 {count} 行";
    working() => "Working…", "处理中…";
    could_not() => "Could not do it", "未能完成";
    nothing_selected() => "nothing is selected", "未选中任何项";
    banner_title() =>
        "Agent Teams conflicts with background agents:",
        "Agent Teams 与后台代理冲突：";
    banner_hint(advice) => "{advice} · x dismisses", "{advice} · 按 x 关闭";
    banner_see_doctor() => "see Doctor (5)", "见诊断页（5）";
}
