//! Binary extensions, on a short row and a long one.

use tic_core::abi::{Field, fields};
use tic_core::{Extension, FixedList, WireError, decode, decode_prefix, encode, fixed, record};

fixed! {
    pub struct Added {
        pub level: u16,
        pub marks: FixedList<[u8; 2]>,
    }
}

record! {
    pub struct Row<'a> {
        pub id: u8,
        pub added: Extension<'a, Added>,
    }
}

#[test]
fn a_short_row_opens_without_it_and_stays_short() {
    let mut bytes = [7];
    let row: Row = decode(&mut bytes).unwrap();
    assert_eq!((row.id, &row.added.0), (7, &None));
    assert_eq!(encode(&row), [7]);
}

#[test]
fn a_long_row_is_edited_in_place() {
    let added = Extension(Some(&mut Added::default()));
    let mut bytes = encode(&Row { id: 7, added });
    assert_eq!(bytes, [7, 0, 0, 2, 0, 0]);

    let added = decode::<Row>(&mut bytes).unwrap().added.0.unwrap();
    (added.level, added.marks.items) = (258, [8, 9]);
    assert_eq!(bytes, [7, 2, 1, 2, 8, 9]);
}

#[test]
fn part_of_an_extension_is_not_one() {
    assert_eq!(decode::<Row>(&mut [7, 1, 0]), Err(WireError::TooLong));
    assert_eq!(decode_prefix::<Row>(&mut [7, 1, 0]).unwrap().added.0, None);
}

#[test]
fn the_abi_marks_each_appended_field() {
    let expected = [("id", "uint8"), ("level", "uint16$"), ("marks", "uint8[]$")];
    assert_eq!(
        fields::<Row>(),
        expected.map(|(name, kind)| Field::new(name, kind))
    );
}
