use nucifera_components::{BitmapFont, Glyph, HorizontalAlign, Label, Overflow, VerticalAlign};
use nucifera_scene::asset::Asset;
use nucifera_scene::math::{Rect, Size, Vec2};

use crate::{corners, game, spawn, texture};

fn label(text: &str) -> Label {
    let glyphs = [
        (' ', [0.0, 0.0, 0.0, 0.0, 0.0, 6.0]),
        ('A', [0.0, 12.0, 16.0, 1.0, 3.0, 10.0]),
        ('B', [20.0, 8.0, 18.0, 2.0, 1.0, 14.0]),
        (',', [30.0, 4.0, 6.0, -1.0, 16.0, 5.0]),
        ('中', [40.0, 18.0, 20.0, 1.0, 2.0, 20.0]),
    ];
    let glyphs = glyphs.map(|(letter, [x, width, height, right, down, advance])| {
        (letter, Glyph { rect: Rect::new(x, 0.0, width, height), offset: Vec2::new(right, down), advance })
    });
    let font = BitmapFont {
        frame: Some(Asset::new(texture().into())),
        size: 20.0,
        line_height: 24.0,
        glyphs: glyphs.into_iter().collect(),
        kerning: [(('A', 'B'), -3.0)].into_iter().collect(),
    };
    let mut label = Label::new(text).bitmap_font(Asset::new(font)).size(20.0);
    label.line_height = 30.0;
    label
}

#[test]
fn layout_is_the_originals() {
    let numbers = |text: &str| text.split(' ').map(|number| number.parse().unwrap()).collect::<Vec<f64>>();
    let mut wrong = Vec::new();
    for case in include_str!("labels.txt").lines().filter(|line| !line.starts_with('#')) {
        let [text, settings, expected] = case.split('|').collect::<Vec<_>>()[..] else { panic!("{case}") };
        let [overflow, wraps, size, line_height, spacing, across, down, width, height] = numbers(settings)[..] else {
            panic!("{case}")
        };
        let mut label = label(&text.replace('/', "\n"))
            .overflow([Overflow::None, Overflow::Clamp, Overflow::Shrink, Overflow::ResizeHeight][overflow as usize])
            .align(
                [HorizontalAlign::Left, HorizontalAlign::Center, HorizontalAlign::Right][across as usize],
                [VerticalAlign::Top, VerticalAlign::Center, VerticalAlign::Bottom][down as usize],
            );
        (label.wraps, label.font_size, label.line_height, label.spacing) = (wraps == 1.0, size, line_height, spacing);
        let (mut game, _) = game();
        let node = spawn(&mut game, None).set_anchor([0.0, 1.0]).set_size([width, height]).with(label).id();
        let quads = corners(&mut game);
        let node = game.node(node).unwrap();
        let mut found = vec![node.size().width, node.size().height, node.get::<Label>().unwrap().actual_font_size()];
        found.extend(quads.iter().flat_map(|quad| [quad[0], quad[5], quad[4] - quad[0], quad[5] - quad[1]]));
        let expected = numbers(expected);
        if found.len() != expected.len() || found.iter().zip(expected).any(|(a, b)| (a - b).abs() > 0.021) {
            wrong.push(format!("{case}\n    gave {:?}", found.into_iter().map(crate::rounded).collect::<Vec<_>>()));
        }
    }
    assert!(wrong.is_empty(), "{} differ:\n{}", wrong.len(), wrong.join("\n"));
}

#[test]
fn letters_show_their_own_part_of_the_image() {
    let (mut game, _) = game();
    spawn(&mut game, None).with(label("B"));
    assert_eq!(corners(&mut game), [[-3.0, -4.0, 20.0, 18.0, 5.0, 14.0, 28.0, 0.0]]);
}

#[test]
fn the_node_is_sized_when_enabled_and_then_at_the_next_draw() {
    let (mut game, _) = game();
    let node = spawn(&mut game, None).with(label("A")).id();
    let size = |game: &nucifera_scene::Game| game.node(node).unwrap().size();
    assert_eq!(size(&game), Size::new(13.0, 30.0));
    game.node_mut(node).unwrap().edit(|label: &mut Label| label.text = "AAAA".into());
    assert_eq!(size(&game).width, 13.0);
    game.step();
    assert_eq!(size(&game).width, 43.0);
    game.node_mut(node).unwrap().set_size([200.0, 30.0]);
    game.step();
    assert_eq!(size(&game).width, 200.0);
    let id = game.node(node).unwrap().component_id::<Label>().unwrap();
    Label::refresh(&mut game, id);
    assert_eq!(size(&game).width, 43.0);
}

#[test]
fn what_cannot_be_drawn_is_said_once() {
    let (mut game, messages) = game();
    spawn(&mut game, None).with(Label::new("one"));
    spawn(&mut game, None).with(Label::new("two"));
    let node = spawn(&mut game, None).with(label("A?B")).id();
    assert_eq!(corners(&mut game).len(), 2);
    assert_eq!(game.node(node).unwrap().size().width, 20.0);
    assert_eq!(
        *messages.borrow(),
        ["text cannot be drawn: the platform has no fonts", "the font \"\" has no letter '?'"]
    );
}
