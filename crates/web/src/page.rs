//! What the engine asks of the page. `page/boot.js` and `page/host.js` gather these functions, and none of them throws.

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    /// Real time in seconds.
    pub fn now() -> f64;
    pub fn log(level: u32, message: &str);
    /// The game cannot go on, or a play test is over. No cause means that it passed.
    pub fn finish(cause: Option<&str>);

    /// Finds or makes the canvas, and starts the main loop.
    pub fn open(canvas_id: &str, title: &str);
    /// The canvas's WebGL 2 context, or null.
    pub fn context() -> JsValue;
    /// Whether that context draws with Chromium's stand-in for a GPU.
    #[wasm_bindgen(js_name = isSwiftShader)]
    pub fn is_swift_shader() -> bool;
    #[wasm_bindgen(js_name = resizeCanvas)]
    pub fn resize_canvas(width: u32, height: u32);
    /// Shows a frame on the canvas with no GL. The bottom row is first, and alpha is ignored.
    #[wasm_bindgen(js_name = showPixels)]
    pub fn show_pixels(width: u32, height: u32, pixels: &[u8]);

    /// The site's settings and catalog, as JSON.
    pub fn manifest() -> String;
    /// 0 while an asset of the catalog is on its way, 1 once it is there, and 2 if it cannot be had.
    #[wasm_bindgen(js_name = assetState)]
    pub fn asset_state(asset: u32) -> u32;
    /// An asset's records, or why it cannot be had.
    #[wasm_bindgen(js_name = assetText)]
    pub fn asset_text(asset: u32) -> Vec<u8>;
    /// An asset's own bytes. For an image, a sound or a font, which the page decodes, they are only its number.
    #[wasm_bindgen(js_name = assetBytes)]
    pub fn asset_bytes(asset: u32) -> Option<Vec<u8>>;
    /// An image's width and height, as the high and low halves of the number.
    #[wasm_bindgen(js_name = imageSize)]
    pub fn image_size(asset: u32) -> u32;
    #[wasm_bindgen(js_name = readImage)]
    pub fn read_image(asset: u32, pixels: &mut [u8]) -> bool;

    /// `asset` is a font's, or -1.
    #[wasm_bindgen(js_name = openFace)]
    pub fn open_face(families: &str, asset: i32, bold: bool, italic: bool) -> u32;
    /// How many letters a text's first grapheme has.
    #[wasm_bindgen(js_name = graphemeLetters)]
    pub fn grapheme_letters(text: &str) -> usize;
    #[wasm_bindgen(js_name = measureText)]
    pub fn measure_text(face: u32, text: &str) -> f64;
    /// Unless the grapheme is blank, `area` is given its picture's left, top, width and height.
    #[wasm_bindgen(js_name = drawLetter)]
    pub fn draw_letter(face: u32, grapheme: &str, size: f64, outline: f64, area: &mut [i32]);
    #[wasm_bindgen(js_name = readLetter)]
    pub fn read_letter(pixels: &mut [u8]);
    /// The area is in fractions of the canvas, from its bottom left.
    #[wasm_bindgen(js_name = openField)]
    pub fn open_field(keyboard: &str, is_secret: bool, x: f64, y: f64, width: f64, height: f64);
    #[wasm_bindgen(js_name = closeField)]
    pub fn close_field();
    #[wasm_bindgen(js_name = typedText)]
    pub fn typed_text() -> String;

    /// `order` is one of `page/elements.js`'s.
    #[wasm_bindgen(js_name = orderElement)]
    pub fn order_element(element: u32, order: &str, text: &str, numbers: &[f64]);
    #[wasm_bindgen(js_name = elementTime)]
    pub fn element_time(element: u32, is_length: bool) -> f64;
    #[wasm_bindgen(js_name = elementEvent)]
    pub fn element_event(element: u32) -> Option<String>;

    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(sound: u32, asset: u32, looped: bool, volume: f64);
    #[wasm_bindgen(js_name = pauseSound)]
    pub fn pause_sound(sound: u32, paused: bool);
    #[wasm_bindgen(js_name = setSoundVolume)]
    pub fn set_sound_volume(sound: u32, volume: f64);
    #[wasm_bindgen(js_name = loopSound)]
    pub fn loop_sound(sound: u32, looped: bool);
    #[wasm_bindgen(js_name = seekSound)]
    pub fn seek_sound(sound: u32, seconds: f64);
    #[wasm_bindgen(js_name = stopSound)]
    pub fn stop_sound(sound: u32);
    /// Below 0 once the sound has ended.
    #[wasm_bindgen(js_name = soundPosition)]
    pub fn sound_position(sound: u32) -> f64;

    pub fn saved(key: &str) -> Option<String>;
    /// Gives the cause if it fails.
    pub fn save(key: &str, text: Option<&str>) -> Option<String>;
    /// The keys, as a JSON array.
    #[wasm_bindgen(js_name = savedKeys)]
    pub fn saved_keys() -> String;
}

#[cfg(feature = "inspector")]
#[wasm_bindgen(js_namespace = page)]
extern "C" {
    /// The file of the scene that the game was in before the page was loaded again for a change.
    #[wasm_bindgen(js_name = sceneToResume)]
    pub fn scene_to_resume() -> Option<String>;
    /// Tells the file of the scene that the game is in.
    #[wasm_bindgen(js_name = noteScene)]
    pub fn note_scene(file: &str);
    /// The ids of the assets that have changed and have arrived anew, a line each.
    #[wasm_bindgen(js_name = changedAssets)]
    pub fn changed_assets() -> String;
}

#[cfg(feature = "scripts")]
#[wasm_bindgen(js_namespace = page)]
extern "C" {
    /// Evaluates the prelude. The channel has the classes and the layout of nodes, from `start` on.
    #[wasm_bindgen(js_name = loadPrelude)]
    pub fn load_prelude(start: u32);
    /// Runs the project's plug-ins and modules.
    #[wasm_bindgen(js_name = runScripts)]
    pub fn run_scripts();
    /// Calls an entry, or with no name the held function at `index`. The channel has the arguments from `start` on,
    /// and is left with the result there.
    #[wasm_bindgen(js_name = callScript)]
    pub fn call_script(name: *const u8, length_or_index: u32, start: u32, returns: u32);
    #[wasm_bindgen(js_name = runUpdates)]
    pub fn run_updates(is_late: bool, dt: f64);
    /// The play test to run, as JSON, if there is one.
    #[wasm_bindgen(js_name = playTest)]
    pub fn play_test() -> Option<String>;
    #[wasm_bindgen(js_name = savePicture)]
    pub fn save_picture(path: &str, width: u32, height: u32, pixels: &[u8]);
}
