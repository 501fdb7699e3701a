//! Videos and web views, through the page.

use nucifera_scene::platform::{ElementOrder, ElementPlace, PageElements};

use crate::assets::number_in;
use crate::page;

pub struct Elements;

impl PageElements for Elements {
    fn order(&mut self, element: u32, order: ElementOrder) {
        let send = |name, text, numbers: &[f64]| page::order_element(element, name, text, numbers);
        match order {
            ElementOrder::OpenVideo => send("open", "video", &[]),
            ElementOrder::OpenPage => send("open", "iframe", &[]),
            ElementOrder::Close => send("close", "", &[]),
            ElementOrder::Visit(url) => send("visit", url, &[]),
            ElementOrder::Load(file) => send("load", "", &[number_in(file).map_or(-1.0, f64::from)]),
            ElementOrder::Place(None) => send("place", "", &[]),
            ElementOrder::Place(Some(ElementPlace { size, transform, opacity })) => {
                let [a, b, c, d, x, y] = transform.to_cols_array();
                send("place", "", &[size.width, size.height, opacity, a, b, c, d, x, y]);
            }
            ElementOrder::Volume(volume) => send("volume", "", &[volume]),
            ElementOrder::KeepShape(keeps) => send("fit", if keeps { "contain" } else { "fill" }, &[]),
            ElementOrder::Play => send("play", "", &[]),
            ElementOrder::Pause => send("pause", "", &[]),
            ElementOrder::Seek(seconds) => send("seek", "", &[seconds]),
            ElementOrder::Evaluate(script) => send("evaluate", script, &[]),
        }
    }

    fn times(&self, element: u32) -> [f64; 2] {
        [false, true].map(|is_length| page::element_time(element, is_length))
    }

    fn take_event(&mut self, element: u32) -> Option<String> {
        page::element_event(element)
    }
}
