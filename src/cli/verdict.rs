//! What decides between the exit codes 0 and 1.

/// How a command that could run came out.
#[derive(Clone, Copy)]
pub enum Verdict {
    Fine,
    Problems,
}

impl Verdict {
    pub fn problems_if(found: bool) -> Self {
        if found { Self::Problems } else { Self::Fine }
    }
}
