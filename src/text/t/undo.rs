//! Undoing a change.

catalogue! {
    undid(action, file) =>
        "Undid `{action}` in {file}",
        "已撤销 {file} 中的 `{action}`";
    takes_save_back() =>
        "`dsh-agents undo` takes the save back",
        "`dsh-agents undo` 可撤销这次保存";
    value_again(summary, key, value) =>
        "{summary}; {key} is {value} again.",
        "{summary}；{key} 恢复为 {value}。";
    would_undo(action, file) =>
        "Would undo `{action}` in {file}",
        "将撤销 {file} 中的 `{action}`";
    would_undo_and_trust(action, file) =>
        "Would undo `{action}` in {file}, and so trust every project",
        "将撤销 {file} 中的 `{action}`，从而信任所有项目";
    trust_question(action) =>
        "Undo `{action}`, and so trust every project?",
        "撤销 `{action}`，从而信任所有项目？";
    would_trust(action) =>
        "undoing `{action}` would trust every project",
        "撤销 `{action}` 会信任所有项目";
    would_trust_help() =>
        "add --yes to do that, or --forget to pass over this command",
        "加上 --yes 可照此执行，加上 --forget 可跳过这条命令";
    files(count) => "{count} files", "{count} 个文件";
    already_undone(action, file) =>
        "Nothing is left of `{action}` in {file}: all is already as it was before.",
        "{file} 已是 `{action}` 之前的样子。";
    forgot(action, file) =>
        "Passed over `{action}`, and changed nothing in {file}.",
        "已跳过 `{action}`；{file} 未改动。";
    set_aside(file) =>
        "Passed over a record that cannot be read; it is now {file}.",
        "已跳过一条无法读取的记录；它现为 {file}。";
    damaged_help() =>
        "`dsh-agents undo --forget` sets it aside, to reach the commands before it",
        "`dsh-agents undo --forget` 可将其移开，以撤销更早的命令";
    changed_since(path) =>
        "{path} has changed since, and undoing would lose the later edit",
        "{path} 之后又被修改，撤销会丢失后来的改动";
    leads_elsewhere(path) =>
        "{path} now leads to another place than the one that was changed",
        "{path} 现在指向的位置与当初修改的位置不同";
    folder_gone(path) =>
        "the folder of {path} is gone; it may have been moved",
        "{path} 所在的文件夹已不存在，可能已被移动";
    cannot_undo_help(action, record) =>
        "the text from before `{action}` is in {record}, below its first line; `dsh-agents undo --forget` deletes that and passes over this command",
        "`{action}` 之前的内容在 {record} 的第一行之后；`dsh-agents undo --forget` 会删除它并跳过这条命令";
    nothing_to_undo() => "there is nothing to undo", "没有可撤销的操作";
    replace_not_undone() =>
        "`install --replace` is not undone: only the old plugin's name would return, and the host would skip your settings",
        "不撤销 `install --replace`：那样只会恢复旧插件的名称，导致宿主跳过你的设置";
    replace_not_undone_help() =>
        "to go back, run `dsh-agents uninstall` and add the other plugin again; `dsh-agents undo --forget` passes over this command",
        "若要换回，请运行 `dsh-agents uninstall` 再重新添加原插件；`dsh-agents undo --forget` 可跳过这条命令";
}
