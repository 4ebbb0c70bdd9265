//! The forms that change, rename and copy an agent.

catalogue! {
    change_title(name) => "Change {name}", "修改 {name}";
    rename_title(name) => "Rename {name}", "重命名 {name}";
    copy_title(name) => "Copy {name}", "复制 {name}";
    required() => "required", "必填";
    by_default() => "default", "默认";
    no_limit() => "no limit", "不限";
    will_write(file) => "Writes {file}", "将写入 {file}";
    changes() => "Changes", "改动";
    discard_warning() =>
        "Esc again discards your changes. Ctrl-S saves them.",
        "再按 Esc 将放弃你的修改；按 Ctrl-S 保存。";
    type_to_filter() => "type to filter, or to add another", "输入以筛选，或填写其他值";
    as_typed() => "as typed", "按输入填写";
    effects_unknown() => "effects not known", "作用未知";
    host_not_seen() => "run DSH once to list what it has", "运行一次 DSH 即可列出它提供的选项";
}
