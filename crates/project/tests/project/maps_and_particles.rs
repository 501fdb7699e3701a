use std::io::Cursor;

use base64::Engine;
use serde_json::json;
use tiff::encoder::{TiffEncoder, colortype};

use crate::{Game, assert_fault};

#[test]
fn a_broken_map_names_the_line_and_the_cause() {
    let faults = [
        (r#"<tileset firstgid="1" source="gone.tsx"/>"#, "`gone.tsx` is not in the project"),
        (r#"<imagelayer><image source="a.tmx"/></imagelayer>"#, "is not a PNG"),
        (r#"<layer><data encoding="csv">1,2,3</data></layer>"#, "3 tiles for 2 cells"),
        (r#"<layer><data encoding="csv">1,x</data></layer>"#, "`x` is not a tile id"),
        (r#"<layer><data encoding="base64" compression="zstd">AAAA</data></layer>"#, "zstd compression is not"),
        (r#"<layer><data encoding="base64" compression="zlib">AAAA</data></layer>"#, "bad zlib data"),
        ("<layer>", "bad XML"),
    ];
    for (inside, cause) in faults {
        let text = format!("\u{feff}<map width='2' height='1' tilewidth='8' tileheight='8'>\r\n{inside}</map>");
        let error = Game::new().asset("a.tmx", text, json!({ "uuid": "a" })).read("a").unwrap_err();
        assert_fault(&error, "assets/a.tmx", Some(2), cause);
    }
    let huge = "<map width='1e6' height='1e6' tilewidth='8' tileheight='8'/>";
    let error = Game::new().asset("a.tmx", huge, json!({ "uuid": "a" })).read("a").unwrap_err();
    assert_fault(&error, "assets/a.tmx", Some(1), "limit");
}

#[test]
fn an_embedded_tiff_becomes_a_png_texture() {
    let mut tiff = Cursor::new(Vec::new());
    TiffEncoder::new(&mut tiff).unwrap().write_image::<colortype::RGB8>(2, 1, &[1, 2, 3, 4, 5, 6]).unwrap();
    let data = base64::engine::general_purpose::STANDARD.encode(tiff.get_ref());
    let plist = format!(
        "<plist><dict><key>maxParticles</key><real>6</real><key>particleLifespan</key><real>2</real>\
         <key>textureImageData</key><string>{data}</string></dict></plist>"
    );
    let game = Game::new();
    let record = game.asset("a.plist", plist, json!({ "uuid": "a" })).record("a");
    assert_eq!(record["settings"]["emissionRate"], 3.0);
    let png = game.read(record["texture"]["__uuid__"].as_str().unwrap()).unwrap().bytes.unwrap();
    let mut pixels = [0; 8];
    png::Decoder::new(Cursor::new(png)).read_info().unwrap().next_frame(&mut pixels).unwrap();
    assert_eq!(pixels, [1, 2, 3, 255, 4, 5, 6, 255]);
}
