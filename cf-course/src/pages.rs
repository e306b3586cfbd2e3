//! Web pages that need no other file. The templates escape every value.

use std::io;

use minijinja::Environment;
use serde_json::Value;

pub const MARKS: &str = include_str!("../pages/marks.html");
pub const TOURNAMENT: &str = include_str!("../pages/tournament.html");

pub fn render(template: &str, values: &Value) -> io::Result<String> {
    let mut pages = Environment::new();
    pages
        .add_template("base.html", include_str!("../pages/base.html"))
        .map_err(io::Error::other)?;
    // The name's ending turns escaping on.
    pages.render_named_str("page.html", template, values).map_err(io::Error::other)
}
