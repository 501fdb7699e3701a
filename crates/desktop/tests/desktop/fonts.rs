use std::sync::Arc;

use nucifera_desktop::SystemFonts;
use nucifera_scene::platform::Fonts;

#[test]
fn a_machine_with_no_fonts_still_draws_letters_and_emoji() {
    let mut fonts = SystemFonts::bundled();
    let face = fonts.open("Arial", None, false, false).unwrap();
    let [letter, outlined] = [0.0, 3.0].map(|outline| fonts.draw(face, "H", 100.0, outline).unwrap());
    assert!((68..=72).contains(&letter.image.height()));
    assert_eq!(outlined.image.height(), letter.image.height() + 6);
    assert!(fonts.measure(face, "😀") > 1.0);
    assert!(fonts.draw(face, " ", 100.0, 0.0).is_none());
    assert_eq!(fonts.grapheme_length("👩‍🚀!"), "👩‍🚀".len());
}

#[test]
fn a_file_that_is_no_font_is_refused() {
    let file: Arc<[u8]> = Arc::from(*b"not a font");
    let cause = SystemFonts::bundled().open("", Some(&file), false, false).unwrap_err();
    assert!(cause.starts_with("it is not a TrueType font"), "{cause}");
}
