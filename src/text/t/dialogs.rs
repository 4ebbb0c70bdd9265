//! The terminal UI's dialogs and forms.

catalogue! {
    keys_title() => "Keys", "按键";
    profiles_title() => "Profiles", "配置";
    first_profile_title() => "Install into which profile?", "安装到哪个配置？";
    first_profile_body() =>
        "There is no profile yet. `headless` runs one task from the command line; `web` is DSH's browser UI.",
        "还没有任何配置。`headless` 在命令行运行单个任务；`web` 是 DSH 的浏览器界面。";
    new_agent() => "New agent", "新建代理";
    name() => "Name", "名称";
    description() => "Description", "描述";
    starter() => "Starter", "模板";
    tier() => "Tier", "层级";
    usual_tier() => "automatic", "自动";
    as_the_starter() => "as the starter's", "沿用模板";
    will_create(about, file) => "{about} Creates {file}", "{about}将创建 {file}";
    import_title() => "Import agents", "导入代理";
    path() => "Path", "路径";
    models() => "Models", "模型";
    usual_folders() => "the other tools' usual folders", "其他工具的常用文件夹";
    models_placeholder() =>
        "dropped, unless mapped as FROM=TO",
        "默认舍弃，可按 FROM=TO 映射";
    will_read(paths) =>
        "Lists what is in {paths}, to choose from.",
        "将列出 {paths} 中的代理供你选择。";
    nothing_new() => "There is nothing new to import.", "没有可导入的新代理。";
    skipped() => "skipped", "已跳过";
    imported_count(count) => "Imported {count}.", "已导入 {count} 个。";
    model_view_title() => "What the model sees", "模型看到的内容";
    more_in_tool(count) =>
        "{count} more lines are in `dsh-agents tool`.",
        "其余 {count} 行见 `dsh-agents tool`。";
    new_agents() => "New agents", "新代理";
    switched_on() => "enabled", "已启用";
    earlier_imports() => "Earlier ones", "已导入的";
    leave() => "leave", "保持不变";
    update() => "update, unless edited", "更新（编辑过的除外）";
}
