//! `cc.Graphics` in the class table.

use std::f64::consts::TAU;

use nucifera_scene::class::ClassBuilder;
use nucifera_scene::component::ComponentType;
use nucifera_scene::draw::Painting;
use nucifera_scene::math::Rect;
use nucifera_scene::{ComponentId, Game};

use super::{Graphics, LineCap, LineJoin};

/// A method that takes numbers and draws with them.
macro_rules! drawing {
    (|$graphics:ident $(, $number:ident)*| $body:expr) => {
        |game: &mut Game, id: ComponentId $(, $number: f64)*| _ = game.edit(id, |$graphics: &mut Graphics| _ = $body)
    };
}

fn arc(graphics: &mut Graphics, centre: [f64; 2], radius: f64, [start, end]: [f64; 2], is_anticlockwise: bool) {
    let way = if is_anticlockwise { 1.0 } else { -1.0 };
    let sweep = if (end - start).abs() >= TAU { TAU } else { ((end - start) * way).rem_euclid(TAU) };
    graphics.arc(centre, radius, start, sweep * way);
}

fn paint(game: &mut Game, id: ComponentId, painting: &mut Painting) {
    let Some(Graphics { drawn, .. }) = game.component(id) else { return };
    painting.vertices.extend_from_slice(&drawn.vertices);
    painting.indices.extend_from_slice(&drawn.indices);
    (painting.is_feathered, painting.varies, painting.ignores_tint) = (true, true, game.shapes_ignore_tint());
}

impl ComponentType for Graphics {
    fn declare() -> ClassBuilder<Self> {
        ClassBuilder::<Self>::component("cc.Graphics")
            .enumeration::<LineCap>("LineCap")
            .enumeration::<LineJoin>("LineJoin")
            .field_saved_as("lineWidth", &["_lineWidth"], |graphics| &mut graphics.line_width)
            .field_saved_as("lineJoin", &["_lineJoin"], |graphics| &mut graphics.line_join)
            .field_saved_as("lineCap", &["_lineCap"], |graphics| &mut graphics.line_cap)
            .field_saved_as("miterLimit", &["_miterLimit"], |graphics| &mut graphics.miter_limit)
            .field_saved_as("strokeColor", &["_strokeColor"], |graphics| &mut graphics.stroke_color)
            .live()
            .field_saved_as("fillColor", &["_fillColor"], |graphics| &mut graphics.fill_color)
            .live()
            .method("moveTo", drawing!(|g, x, y| g.move_to([x, y])))
            .method("lineTo", drawing!(|g, x, y| g.line_to([x, y])))
            .method("bezierCurveTo", drawing!(|g, x1, y1, x2, y2, x, y| g.cubic_to([x1, y1], [x2, y2], [x, y])))
            .method("quadraticCurveTo", drawing!(|g, x1, y1, x, y| g.quadratic_to([x1, y1], [x, y])))
            .method("arc", |game: &mut Game, id: ComponentId, x: f64, y: f64, r: f64, from: f64, to: f64, way: bool| {
                game.edit(id, |graphics| arc(graphics, [x, y], r, [from, to], way));
            })
            .method("ellipse", drawing!(|g, x, y, across, up| g.ellipse([x, y], [across, up])))
            .method("circle", drawing!(|g, x, y, radius| g.circle([x, y], radius)))
            .method("rect", drawing!(|g, x, y, w, h| g.rect(Rect::new(x, y, w, h))))
            .method("roundRect", drawing!(|g, x, y, w, h, radius| g.round_rect(Rect::new(x, y, w, h), radius)))
            .method("fillRect", drawing!(|g, x, y, w, h| g.rect(Rect::new(x, y, w, h)).fill()))
            .method("close", drawing!(|g| g.close()))
            .method("fill", drawing!(|g| g.fill()))
            .method("stroke", drawing!(|g| g.stroke()))
            .method("clear", drawing!(|g| g.clear()))
            .material("2d-graphics")
            .paints(paint)
    }
}
