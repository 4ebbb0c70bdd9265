//! Lines of text with their meaning. The views choose how each looks.

use crate::ops::diff::{DiffLine, Mark};
use crate::ops::review::{Fact, Review};

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Plain,
    Dim,
    Strong,
    Good,
    Wary,
    Bad,
}

pub struct Passage {
    pub tone: Tone,
    pub text: String,
}

impl Passage {
    pub fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self {
            tone,
            text: text.into(),
        }
    }

    pub fn blank() -> Self {
        Self::new(Tone::Plain, "")
    }
}

pub fn of_diff(lines: Vec<DiffLine>) -> Vec<Passage> {
    let tone = |mark| match mark {
        Mark::Same => Tone::Plain,
        Mark::Removed => Tone::Bad,
        Mark::Added => Tone::Good,
    };
    lines
        .into_iter()
        .map(|line| Passage::new(tone(line.mark), line.text))
        .collect()
}

pub fn of_review(review: Review) -> Vec<Passage> {
    let mut passages = Vec::new();
    for Fact { text, is_risk } in review.facts {
        let (tone, sign) = if is_risk {
            (Tone::Wary, '!')
        } else {
            (Tone::Plain, '·')
        };
        passages.push(Passage::new(tone, format!("{sign} {text}")));
    }
    passages.extend([Passage::blank(), Passage::new(Tone::Strong, review.heading)]);
    passages.extend(of_diff(review.lines));
    passages
}
