//! The filtered list that every tab has, with its selection.

use std::borrow::Cow;

use tui_input::Input;

use super::data::Data;

/// The items that a tab lists. Each is an index, and only the tab knows what it indexes.
pub trait Items {
    fn all(&self, data: &Data) -> Vec<usize>;

    /// Returns a key that identifies the item across reloads.
    fn identity<'a>(&self, data: &'a Data, item: usize) -> Cow<'a, str>;

    /// Returns whether the item matches `word`, a lowercase word from the filter.
    fn has(&self, data: &Data, item: usize, word: &str) -> bool;
}

#[derive(Default)]
pub struct ListState {
    /// The items that pass the filter.
    pub items: Vec<usize>,
    /// An index into `items`.
    pub selected: usize,
    /// The first row on screen.
    pub offset: usize,
    pub filter: Input,
}

impl ListState {
    pub fn selected_item(&self) -> Option<usize> {
        self.items.get(self.selected).copied()
    }

    pub fn is_filtered(&self) -> bool {
        !self.filter.value().is_empty()
    }

    /// Reapplies the filter, and selects the item whose identity is `keep` if it is still listed.
    pub fn refilter(&mut self, source: &dyn Items, data: &Data, keep: Option<&str>) {
        self.items = source.all(data);
        let filter = self.filter.value().to_lowercase();
        let words: Vec<&str> = filter.split_whitespace().collect();
        self.items
            .retain(|&item| words.iter().all(|word| source.has(data, item, word)));
        let kept = keep.and_then(|keep| {
            self.items
                .iter()
                .position(|&item| source.identity(data, item) == keep)
        });
        self.selected = step(kept.unwrap_or(self.selected), 0, self.items.len());
    }
}

/// Moves an index within `0..count`, stopping at the ends.
pub fn step(from: usize, by: isize, count: usize) -> usize {
    from.saturating_add_signed(by).min(count.saturating_sub(1))
}

/// Moves an index within `0..count`, wrapping around at the ends.
pub fn cycle(from: usize, by: isize, count: usize) -> usize {
    (from as isize + by).rem_euclid(count as isize) as usize
}
