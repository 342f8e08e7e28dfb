//! Token amounts as text.

pub use tic_core::stake::WAX;
use tic_core::{Asset, Symbol};

pub const TIC: Symbol = Symbol::new(4, "TIC");

/// As the chain writes it: `10.0000 TIC`.
pub fn show(Asset { amount, symbol }: Asset) -> String {
    let decimals = usize::from(symbol.precision());
    let mut digits = format!("{:0width$}", amount.unsigned_abs(), width = decimals + 1);
    if decimals > 0 {
        digits.insert(digits.len() - decimals, '.');
    }
    let sign = if amount < 0 { "-" } else { "" };
    format!("{sign}{digits} {}", code(symbol))
}

/// Reads `5`, `0.5` or `5.00000000 WAX`, and never rounds.
pub fn parse_wax(text: &str) -> Result<Asset, String> {
    parse(text, WAX)
}

/// [`parse_wax`], for any symbol.
pub fn parse(text: &str, symbol: Symbol) -> Result<Asset, String> {
    let ((number, typed), code) = (split(text), code(symbol));
    let (whole, fraction) = number.split_once('.').unwrap_or((number, "0"));
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_in_symbol = typed.is_empty() || typed.eq_ignore_ascii_case(&code);
    if !is_digits(whole) || !is_digits(fraction) || !is_in_symbol {
        return Err(format!("expected an amount of {code}, such as 5 or 0.25"));
    }
    let (decimals, fraction) = (
        usize::from(symbol.precision()),
        fraction.trim_end_matches('0'),
    );
    if fraction.len() > decimals {
        return Err(format!("{code} has only {decimals} decimals"));
    }
    let units = format!("{whole}{fraction:0<decimals$}").parse().ok();
    let amount = units.map(|units| Asset::new(units, symbol));
    amount
        .filter(Asset::is_valid)
        .ok_or_else(|| format!("that is more {code} than can exist"))
}

/// The number, and the letters after it.
pub fn split(text: &str) -> (&str, &str) {
    let text = text.trim();
    let number = text.trim_end_matches(|letter: char| letter.is_ascii_alphabetic());
    (number.trim_end(), &text[number.len()..])
}

fn code(symbol: Symbol) -> String {
    let letters = symbol.code().to_le_bytes();
    String::from_utf8_lossy(&letters)
        .trim_end_matches('\0')
        .to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_of_wax_are_read_exactly() {
        for (text, shown) in [
            ("5", "5.00000000 WAX"),
            ("0.25", "0.25000000 WAX"),
            ("12.5WAX", "12.50000000 WAX"),
            ("0.00000001 WAX", "0.00000001 WAX"),
        ] {
            assert_eq!(show(parse_wax(text).unwrap()), shown);
        }
    }

    #[test]
    fn any_precision_and_sign_can_be_shown() {
        assert_eq!(show(Asset::new(7, Symbol::new(0, "GOLD"))), "7 GOLD");
        assert_eq!(show(Asset::new(-25, TIC)), "-0.0025 TIC");
    }
}
