//! What decides the exit code of a command that could run.

/// How a command that could run came out.
#[derive(Clone, Copy)]
pub enum Verdict {
    Fine,
    Problems,
    /// By the signal of this number.
    Interrupted(u8),
}

impl Verdict {
    pub fn problems_if(found: bool) -> Self {
        if found { Self::Problems } else { Self::Fine }
    }
}
