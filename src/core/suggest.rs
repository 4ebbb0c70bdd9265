//! Finds what a misspelt word was meant to be.

/// Returns the word in lower case, without `-` and `_`.
pub fn fold(word: &str) -> String {
    word.to_lowercase().replace(['-', '_'], "")
}

/// Returns the candidates nearest to `word`, if any is near. Case, `-` and `_` are ignored.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let fold = |word: &str| fold(word).replace(' ', "");
    let word = fold(word);
    if word.len() > 80 {
        return Vec::new();
    }
    let reach = if word.len() <= 5 { 1 } else { 2 };
    let scored: Vec<_> = candidates
        .into_iter()
        .map(|candidate| (strsim::osa_distance(&word, &fold(candidate)), candidate))
        .collect();
    let best = scored
        .iter()
        .map(|(distance, _)| *distance)
        .min()
        .filter(|&best| best <= reach);
    scored
        .into_iter()
        .filter(|(distance, _)| Some(*distance) == best)
        .map(|(_, candidate)| candidate)
        .collect()
}

/// Returns the few candidates most like `word`, best first, for use when none is near.
pub fn most_alike<'a>(word: &str, candidates: &[&'a str]) -> Vec<&'a str> {
    let word: String = word.chars().take(80).collect();
    let mut sorted = candidates.to_vec();
    sorted.sort_by_cached_key(|candidate| (strsim::osa_distance(&word, candidate), *candidate));
    sorted.dedup();
    sorted.truncate(5);
    sorted
}
