//! The manual's list of the script API is the one that the engine has. `REDRAW=1` writes it anew.

use crate::support::{nucifera, repository};

#[test]
fn the_api_page_is_up_to_date() {
    let outcome =
        nucifera(&[&"test", &repository("tests/conformance/empty-project"), &repository("tests/api-page.js")]);
    let (page, path) = (&outcome.expect(0, &[]).stdout, repository("docs/api.md"));
    if std::env::var_os("REDRAW").is_some() {
        std::fs::write(&path, page).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == *page, "docs/api.md is out of date: run this test with REDRAW=1");
}
