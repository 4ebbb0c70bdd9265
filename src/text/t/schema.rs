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
        "the host rejects `{keyword}` in `output_schema`",
        "宿主不接受 `output_schema` 中的 `{keyword}`";
    schema_keywords(keywords) =>
        "remove it, or say it in a `description`; the host takes only {keywords}",
        "请删除它，或写进 `description`；宿主只接受 {keywords}";
    schema_expected(keyword, wanted) =>
        "`{keyword}` in `output_schema` must be {wanted}",
        "`output_schema` 中的 `{keyword}` 必须是{wanted}";
    schema_needs_type(keyword, types) =>
        "`{keyword}` in `output_schema` needs the `type` {types} beside it",
        "`output_schema` 中的 `{keyword}` 要求同级的 `type` 为 {types}";
    schema_help() => "change or remove that keyword", "请修改或删除该关键字";
    schema_one_of_alone() =>
        "`oneOf` in `output_schema` cannot stand beside `type`",
        "`output_schema` 中的 `oneOf` 不能与 `type` 并列";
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
    one_of(choices) => "one of {choices}", " {choices} 之一";
    two_schemas() => "an array of two or more schemas", "至少含两个 schema 的数组";
    values_of_type() =>
        "a non-empty array of values of the stated `type`",
        "符合所声明 `type` 的非空数组";
    value_of_type() => "a value of the stated `type`", "符合所声明 `type` 的值";
}
