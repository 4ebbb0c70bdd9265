//! The Settings tab.

catalogue! {
    from_label() => "From", "来源";
    applies_label() => "Changes", "生效";
    applies_at_once() => "reach running sessions at once", "运行中的会话立即生效";
    applies_after_restart() =>
        "may need a restart of a running host",
        "运行中的宿主可能需要重启";
    applies_by_hand() =>
        "are made by hand, in cordis.patch.yml",
        "须在 cordis.patch.yml 中手动修改";
    off_by_policy() => "off, by the policy", "按策略视为关闭";
    default_as_mistyped() => "default (mistyped)", "默认值（填写有误）";
    install_first() =>
        "Settings can be changed once the plugin is installed: press I.",
        "安装插件后才能修改设置：请按 I。";
    trust_on_title() => "Trust every project?", "信任所有项目？";
    way_back_from_trust() =>
        "u does not undo approvals; a approves and r revokes. u again undoes the change before.",
        "u 不能撤销批准记录，请用 a 批准、r 撤回。再按 u 会撤销更早的更改。";
    key_read_on() => "read on", "继续阅读";
    trust_on_risk() =>
        "Any repository that you clone could then add agents, or replace yours, without review. An agent can write files and run commands.",
        "此后你克隆的任何仓库都能不经审阅就添加代理或替换你的代理，而代理可以写文件、运行命令。";
    trust_on_alternative() =>
        "You can instead approve just this project's files, by their exact content.",
        "你也可以只按确切内容批准本项目的文件。";
    approve_instead() => "approve files instead", "改为批准文件";
    trust_everything() => "trust every project", "信任所有项目";
    setting_column() => "Setting", "设置";
    value_column() => "Value", "值";
    meaning_column() => "Meaning", "含义";
    about_policy() =>
        "Limits for every agent, which no definition can lift.",
        "适用于所有代理、任何定义都无法放宽的限制。";
    no_policy(file) => "There is none. It would go into {file}.", "当前没有策略。可写在 {file} 中。";
    policy_holds() => "in force", "生效中";
    policy_is_broken() => "broken: no agent runs", "有错误：所有代理停止运行";
    policy_is_a_file() => "a policy is written by hand, in its file", "策略须在其文件中手动编写";
}
