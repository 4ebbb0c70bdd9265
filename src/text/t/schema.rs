//! Errors in `output_schema`.

catalogue! {
    schema_needs_one_shot() =>
        "`output_schema` needs `mode` \"one-shot\": a background agent returns no value",
        "`output_schema` 要求 `mode` 为 \"one-shot\"：后台代理不返回值";
    schema_needs_one_shot_help() =>
        "remove `mode` or `output_schema`",
        "请删除 `mode` 或 `output_schema`";
    schema_root() =>
        "`output_schema` must have type = \"object\" at its root",
        "`output_schema` 的根必须是 type = \"object\"";
    schema_not_table() =>
        "a schema inside `output_schema` must be a table",
        "`output_schema` 中的每个 schema 都必须是表";
    schema_too_deep(limit) =>
        "`output_schema` has more than {limit} levels",
        "`output_schema` 超过了 {limit} 层";
    schema_keyword(keyword) =>
        "`{keyword}` in `output_schema` is not a keyword of JSON Schema",
        "`output_schema` 中的 `{keyword}` 不是 JSON Schema 的关键字";
    schema_keyword_help() =>
        "remove it, or say it in a `description`",
        "请删除它，或写进 `description`";
    schema_type() => "`output_schema` has an unknown `type`", "`output_schema` 中有未知的 `type`";
    schema_invalid(cause) =>
        "`output_schema` is not a valid JSON Schema: {cause}",
        "`output_schema` 不是有效的 JSON Schema：{cause}";
    schema_help() =>
        "change or remove that keyword; a `$ref` can lead only to this schema's own `$defs`",
        "请修改或删除该关键字；`$ref` 只能指向本 schema 自己的 `$defs`";
    schema_required() =>
        "`required` in `output_schema` names something that is not in `properties`",
        "`output_schema` 的 `required` 列出了 `properties` 中没有的名称";
    schema_required_help() =>
        "add it to `properties`, or remove it here",
        "请把它加入 `properties`，或从这里删除";
    schema_not_json() =>
        "`output_schema` holds a date or a number that JSON cannot carry exactly",
        "`output_schema` 含有 JSON 无法精确表示的日期或数字";
    schema_not_json_help() => "put it in quotes", "请给它加上引号";
}
