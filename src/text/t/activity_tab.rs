//! The Activity tab.

catalogue! {
    failures_title() => "Activity: failed and refused", "活动：失败与被拒绝";
    model() => "Model", "模型";
    provider() => "Provider", "提供方";
    profile_field() => "Profile", "配置";
    session() => "Session", "会话";
    tokens_label() => "Tokens", "Token";
    tokens_in_out(input, output) =>
        "{input} in, {output} out",
        "输入 {input}，输出 {output}";
}
