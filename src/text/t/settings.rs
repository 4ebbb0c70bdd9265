//! The plugin's settings, and the editing of them.

catalogue! {
    no_such_setting(key) => "there is no setting `{key}`", "没有名为 `{key}` 的设置";
    unknown_value(expression) => "unknown: {expression}", "未知：{expression}";
    already_in_effect(key, value) =>
        "{key} is {value} already; nothing was written.",
        "{key} 已经是 {value}，未写入任何内容。";
    would_set(key, value) =>
        "{key} would become {value}; nothing was written.",
        "{key} 将变为 {value}，未写入任何内容。";
    set_at_once(key, value) =>
        "{key} is now {value}. Running sessions get it at once.",
        "{key} 现为 {value}，运行中的会话立即生效。";
    and_yet(first, second) => "{first} {second}", "{first}{second}";
    set_after_restart(key, value) =>
        "{key} is now {value}. A running host may need a restart.",
        "{key} 现为 {value}，运行中的宿主可能需要重启。";
    from_bundle() => "bundle", "bundle";
    from_profile() => "profile patch", "配置补丁";
    from_home() => "home patch", "主目录补丁";
    from_default() => "default", "默认值";
    not_set() => "(unset)", "（未设置）";
    about_trust() =>
        "On: every project's definitions load unreviewed, and may replace yours. Off: only the project files that you approved load.",
        "开：所有项目的定义不经审阅即加载，并可替换你的定义。关：只加载你批准过的项目文件。";
    about_tool_name() =>
        "The name of the tool through which the model delegates.",
        "模型用来委派任务的工具名称。";
    about_watch() =>
        "On: the model's list follows the files. Off: a running session keeps its list. A call rereads the file either way.",
        "开：模型看到的列表随文件更新。关：运行中的会话保留原列表。无论开关，每次调用都会重新读取文件。";
    about_report() =>
        "On: the tool's description lists failed definitions, so the model can say why one is missing. Off: it lists none.",
        "开：工具描述中列出加载失败的定义，模型可据此说明原因。关：不列出。";
    about_provider() =>
        "The provider of definitions that name none.",
        "未指定 provider 的定义所使用的提供方。";
    about_project_dir() =>
        "The project tier's folder, relative to the project root.",
        "项目层的文件夹，相对于项目根目录。";
    about_user_dir() =>
        "The user tier's folder, as an absolute path. Unset, it is agents/ in the home.",
        "用户层的文件夹（绝对路径）。未设置时为主目录下的 agents/。";
    true_or_false() => "true or false, without quotes", "不带引号的 true 或 false";
    a_tool_name() =>
        "a string of 1 to 64 letters, digits, `-` or `_`",
        "由 1 到 64 个英文字母、数字、`-` 或 `_` 组成的字符串";
    a_relative_path() => "a path relative to the project root", "相对于项目根目录的路径";
    an_absolute_path() =>
        "an absolute path (`~` is not expanded)",
        "绝对路径（不会展开 `~`）";
    setting_mistyped(key, wanted) =>
        "`{key}` must be {wanted}",
        "`{key}` 必须是{wanted}";
    tool_name_clash(name) =>
        "`toolName` \"{name}\" is the name of a host tool",
        "`toolName` \"{name}\" 与宿主的工具重名";
    counts_as_default(error, default) =>
        "{error}; it counts as the default, {default}",
        "{error}；按默认值 {default} 处理";
    setting_unknown(key) =>
        "`{key}` is not a setting, and does nothing",
        "`{key}` 不是设置项，不起作用";
    setting_not_editable(key) =>
        "`{key}` is shown but not edited here",
        "`{key}` 在此只能查看，不能修改";
    editable_keys(keys) =>
        "the keys that can be set are {keys}",
        "可设置的键有 {keys}";
    beside_config(key) =>
        "`{key}` stands beside `config`, where it does nothing",
        "`{key}` 与 `config` 并列，不起作用";
    beside_config_help() =>
        "write each setting as `key: value`, indented under `config:`",
        "请把每项设置写成 `key: value`，并缩进在 `config:` 之下";
    config_not_mapping() =>
        "`config` is not a mapping, so every setting has its default",
        "`config` 不是映射，因此所有设置均为默认值";
    setting_hidden(key, place) =>
        "this `{key}` has no effect: the `config` at {place} replaces it whole",
        "此 `{key}` 不起作用：{place} 的 `config` 将其整体替换";
    setting_hidden_help() =>
        "move it into that later `config`, or delete it",
        "请把它移到后面那个 `config` 中，或将其删除";
    setting_expression(key) =>
        "`{key}` is a !!js expression; what is shown here assumes the default",
        "`{key}` 是 !!js 表达式；此处的显示按默认值处理";
    trust_expression(key) =>
        "`{key}` is a !!js expression, so whether every project is trusted is unknown",
        "`{key}` 是 !!js 表达式，因此无法得知是否信任所有项目";
    expression_help() =>
        "write a plain value there to be sure of it",
        "若要确定其值，请改写为普通值";
    row_name_differs(name, package) =>
        "the host skips this row: its `name` is \"{name}\", but the plugin is \"{package}\"",
        "宿主会跳过此条目：其 `name` 为 \"{name}\"，而插件是 \"{package}\"";
    row_name_differs_help() =>
        "delete the `name` line to make the row count",
        "删除 `name` 一行即可使该条目生效";
    row_wrong_id() =>
        "the host skips this row: it seems meant for the plugin, but lacks its id",
        "宿主会跳过此条目：它似乎是为该插件写的，但 id 不对";
    row_wrong_id_help(id) => "write `id: {id}`", "请写成 `id: {id}`";
    row_too_early() =>
        "the host skips this row: it finds no such id at this point",
        "宿主会跳过此条目：此时还找不到该 id";
    row_too_early_help() =>
        "move it below the row that inserts the plugin",
        "请把它移到插入该插件的条目之后";
    duplicate_id(id, first) =>
        "the id \"{id}\" is inserted twice, first at {first}",
        "id \"{id}\" 被插入了两次，第一次在 {first}";
    duplicate_id_help() =>
        "delete this insert; to change the row, write `- id: …` with its `config` instead",
        "请删除此 insert；若要修改该条目，请改写为带 `config` 的 `- id: …`";
    duplicate_id_bundle_help() =>
        "remove one of the two bundles from the profile",
        "请从配置中移除两个 bundle 之一";
    is_expression(key, path) =>
        "`{key}` comes from a !!js expression in {path}",
        "`{key}` 来自 {path} 中的 !!js 表达式";
    config_malformed(path, line) =>
        "{path}:{line}: this `config` holds a list, a text or another row where settings belong",
        "{path}:{line}：此 `config` 中本应是设置的位置写着列表、文本或另一个条目";
    would_be_hidden(path) =>
        "the `config` in {path} is a higher layer and would hide this change",
        "{path} 中的 `config` 层级更高，会掩盖此更改";
    use_home_layer() =>
        "add --layer home to change it there, for every profile",
        "加上 --layer home 可在那里修改，对所有配置生效";
    no_home_row(path) => "{path} has no row for the plugin", "{path} 中没有该插件的条目";
    no_home_row_help() =>
        "leave out --layer: a new row there would replace the settings of every profile",
        "请去掉 --layer：在那里新增条目会替换所有配置的设置";
    would_replace_settings(other, own) =>
        "this would replace the other settings of the profile {other} by those of {own}",
        "这会把配置 {other} 的其他设置替换为 {own} 的设置";
    would_replace_settings_help() =>
        "leave out --layer; --all-profiles changes this one setting in each",
        "请去掉 --layer；--all-profiles 可在每个配置中只修改这一项";
    shared_by_alias(path, line) =>
        "{path}:{line}: a YAML alias shares this value with another place, and would carry the change there",
        "{path}:{line}：YAML 别名使此值与别处共用，更改会波及那里";
    shared_by_alias_help() =>
        "change it by hand, or write the value out in place of the alias",
        "请手动修改，或把别名展开为具体的值";
    cr_line_ends() => "its lines end in a lone CR", "其换行符是单独的 CR";
    cr_line_ends_help() =>
        "save it with LF or CRLF line ends",
        "请改用 LF 或 CRLF 换行符保存";
    cannot_verify(path) =>
        "found no edit of {path} that changes this value and nothing else",
        "找不到只改动此值而不影响 {path} 其余内容的写法";
}
