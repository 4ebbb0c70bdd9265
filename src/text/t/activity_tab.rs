//! The Activity tab.

catalogue! {
    failures_title() => "Activity: failed and refused", "活动：失败与被拒绝";
}
