//! Reading, writing and locks.

catalogue! {
    cannot_read(path, cause) =>
        "cannot read {path}: {cause}",
        "无法读取 {path}：{cause}";
    cannot_write(path, cause) =>
        "cannot write {path}: {cause}",
        "无法写入 {path}：{cause}";
    cannot_run(program, cause) =>
        "cannot run {program}: {cause}",
        "无法运行 {program}：{cause}";
    cannot_encode(cause) => "cannot store this: {cause}", "无法保存：{cause}";
    try_again() => "nothing was changed; try again", "未做任何更改，请重试";
    read_only(path) => "{path} is read-only", "{path} 是只读的";
    read_only_help() =>
        "make it writable, or run this as its owner",
        "请使其可写，或以其所有者身份运行";
    hard_linked(path) =>
        "{path} has a hard link elsewhere, which would keep the old text",
        "{path} 在别处还有硬链接，那里会保留旧内容";
    hard_linked_help() =>
        "to share the file, use a symlink; to part the two, replace this one with a copy of itself",
        "若要共用该文件，请改用符号链接；若要分开，请用它的副本替换它";
    changed_meanwhile(path) =>
        "{path} was changed by something else meanwhile",
        "{path} 在此期间被其他程序修改";
    locked(path) =>
        "the profile is locked by another process: {path}",
        "该配置被其他进程锁定：{path}";
    locked_help() =>
        "try again when it is done; the file holds its pid, and may be deleted if no dsh is at work",
        "请等它结束后重试；该文件记有其 pid，若没有 dsh 在运行可将其删除";
    store_busy(path) =>
        "another dsh-agents still holds {path}",
        "另一个 dsh-agents 仍持有 {path}";
    store_later(path, version) =>
        "{path} has format version {version}, from a later dsh-agents; it is left as it is",
        "{path} 的格式版本为 {version}，来自更新的 dsh-agents；已保持原样";
    needs_unknown_limit(path, kind) =>
        "{path} has the limit {kind}, which only a later dsh-agents knows; it is left as it is",
        "{path} 含有限制 {kind}，只有更新的 dsh-agents 才认识；已保持原样";
    store_later_help() => "upgrade dsh-agents", "请升级 dsh-agents";
    store_damaged(path, cause) =>
        "{path} is damaged ({cause}); it is left as it is",
        "{path} 已损坏（{cause}）；已保持原样";
    store_damaged_help() =>
        "restore it from a backup, or move it away to start over",
        "请从备份恢复，或将其移走以重新开始";
}
