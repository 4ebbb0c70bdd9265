//! Taking a change back.

catalogue! {
    undid(action, file) =>
        "Undid `{action}` in {file}",
        "已撤销 {file} 中的 `{action}`";
    value_again(summary, key, value) =>
        "{summary}; {key} is {value} again.",
        "{summary}；{key} 恢复为 {value}。";
    would_undo(action, file) =>
        "Would undo `{action}` in {file}",
        "将撤销 {file} 中的 `{action}`";
    already_undone(action, file) =>
        "{file} is already as it was before `{action}`.",
        "{file} 已是 `{action}` 之前的样子。";
    forgot(action, file) =>
        "Dropped the step `{action}`; {file} is unchanged.",
        "已丢弃步骤 `{action}`；{file} 未改动。";
    changed_since(path, action) =>
        "{path} has changed since `{action}`, and undoing that would lose the later edit",
        "{path} 在 `{action}` 之后又被修改，撤销会丢失后来的改动";
    changed_since_help(record) =>
        "the earlier text is in {record}, below its first line; `dsh-agents undo --forget` passes over this step",
        "先前的内容在 {record} 的第一行之后；`dsh-agents undo --forget` 可跳过这一步";
    nothing_to_undo() => "there is nothing to undo", "没有可撤销的操作";
    replace_not_undone() =>
        "`install --replace` is not undone: only the old plugin's name would return, and the host would skip your settings",
        "不撤销 `install --replace`：那样只会恢复旧插件的名称，导致宿主跳过你的设置";
    replace_not_undone_help() =>
        "to go back, run `dsh-agents uninstall` and add the other plugin again; `dsh-agents undo --forget` passes over this step",
        "若要换回，请运行 `dsh-agents uninstall` 再重新添加原插件；`dsh-agents undo --forget` 可跳过这一步";
}
