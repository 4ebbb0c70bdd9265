//! A profile's manifest and patches.

catalogue! {
    stops_boot(cause) => "DSH will not boot: {cause}", "DSH 将无法启动：{cause}";
    host_stops(error, version) =>
        "{error}; DSH {version}, which last ran this profile, will not boot",
        "{error}；上次运行此配置的 DSH {version} 将无法启动";
    host_boots(error, version, instead) =>
        "{error}; DSH {version}, which last ran this profile, {instead}",
        "{error}；上次运行此配置的 DSH {version} 会{instead}";
    boot_depends(error, instead) =>
        "{error}; DSH 0.2.1 or later {instead}, while 0.1.5 or earlier does not start",
        "{error}；DSH 0.2.1 或更高版本会{instead}，0.1.5 或更早的版本则无法启动";
    skips_bundle() => "boots without that bundle", "跳过该 bundle 并照常启动";
    keeps_later_row() => "boots with the later row alone", "只采用后一个条目并照常启动";
    manifest_syntax(cause) => "not valid JSON ({cause})", "不是有效的 JSON（{cause}）";
    manifest_bom() =>
        "the host does not take a byte order mark in JSON",
        "宿主不接受带 BOM 的 JSON";
    manifest_shape() =>
        "it must be an object, with `dependencies` an object and dsh.profile.bundles a list of package names",
        "它必须是对象，其中 `dependencies` 须为对象，dsh.profile.bundles 须为包名列表";
    manifest_help() =>
        "fix the JSON there, and save it as UTF-8 without a byte order mark",
        "请修正该处的 JSON，并保存为不带 BOM 的 UTF-8";
    patch_help() =>
        "fix the YAML there; a patch is one list of rows such as `- id: …`",
        "请修正该处的 YAML；补丁文件应是一个由 `- id: …` 等条目组成的列表";
    patch_unreadable_help() =>
        "a patch must be a readable file of at most 4 MiB",
        "补丁必须是可读的文件，且不超过 4 MiB";
    patch_too_large(path) => "{path} would grow past 4 MiB", "{path} 将超过 4 MiB";
    patch_not_list() => "the file is not a list of rows", "文件不是条目列表";
    patch_blank() => "the file is empty or holds only comments", "文件为空或只有注释";
    patch_blank_help() => "add a line with []", "请添加一行 []";
    rows_after_empty_list() =>
        "rows follow `[]`, which already ends the list; delete the `[]` line",
        "`[]` 已经结束了列表，其后却还有条目；请删除 `[]` 所在行";
    row_not_mapping(number) =>
        "row {number} is empty or not a mapping",
        "第 {number} 个条目为空或不是映射";
    insert_not_list() => "`insert` must be a list of rows", "`insert` 必须是条目列表";
    yaml_ends_early() => "the file ends too early", "文件意外结束";
    yaml_documents() =>
        "a second YAML document starts here",
        "此处开始了第二个 YAML 文档";
    yaml_after_end() => "text follows the end of the list", "列表结束之后还有内容";
    yaml_duplicate_key() => "duplicate key", "键重复";
    yaml_key() =>
        "a key must stand on one line with its `:`; is a comma or a key missing?",
        "键必须与其 `:` 在同一行；是否漏了逗号或键？";
    yaml_tab() =>
        "indented with a tab; YAML needs spaces",
        "使用了制表符缩进；YAML 只接受空格";
    yaml_outdented() =>
        "this value runs on into a line that is not indented; is a comma or a bracket missing?",
        "此值延续到了未缩进的行；是否漏了逗号或括号？";
    yaml_tag() =>
        "unknown tag, or a value that does not fit its tag",
        "未知的标签，或值与标签不符";
    yaml_alias_loop() =>
        "this alias refers to itself",
        "此别名引用了自身";
    yaml_expands() =>
        "its aliases expand to more than 16 MiB",
        "其中的别名展开后超过 16 MiB";
    yaml_unprintable() => "a value holds a control character", "值中含有控制字符";
}
