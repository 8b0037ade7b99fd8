//! Shares, and how far they can be trusted.

/// The normal quantile that leaves 2.5% on each side.
const Z: f64 = 1.959_964;

/// Wilson's 95% interval of a share that was seen in so many trials.
pub(crate) fn interval(share: f64, trials: usize) -> [f64; 2] {
    let weight = Z * Z / trials as f64;
    let centre = (share + weight / 2.0) / (1.0 + weight);
    let reach = (weight * (share * (1.0 - share) + weight / 4.0)).sqrt() / (1.0 + weight);
    // Rounding must not push an end past the share itself.
    [(centre - reach).clamp(0.0, share), (centre + reach).clamp(share, 1.0)]
}

/// A whole percentage that is 0 or 100 only if the share is exactly that.
pub(crate) fn percent(share: f64) -> u8 {
    let rounded = (100.0 * share).round() as u8;
    rounded.clamp(u8::from(share > 0.0), 100 - u8::from(share < 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_are_the_textbook_ones() {
        let rounded = |share, trials| interval(share, trials).map(|end| (end * 1e4).round() / 1e4);
        assert_eq!(rounded(0.5, 100), [0.4038, 0.5962]);
        assert_eq!(rounded(0.0, 20), [0.0, 0.1611]);
        assert_eq!(rounded(1.0, 10), [0.7225, 1.0]);
    }

    #[test]
    fn only_a_flawless_share_is_shown_as_100() {
        assert_eq!([0.0, 0.001, 0.496, 0.999, 1.0].map(percent), [0, 1, 50, 99, 100]);
    }
}
