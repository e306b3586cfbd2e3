//! Web pages that need no other file. The templates escape every value.

use std::io;

use minijinja::Environment;
use serde_json::{Value, json};

use crate::language::Language;

/// In a template, `say` gives the words of the message with a name.
pub fn render(template: &str, values: &Value, language: Language) -> io::Result<String> {
    let mut pages = Environment::new();
    pages.add_global("language", language.code());
    pages.add_function("say", move |id: &str| language.say(json!({"id": id})));
    pages
        .add_template("base.html", include_str!("../../pages/base.html"))
        .map_err(io::Error::other)?;
    // The name's ending turns escaping on.
    pages.render_named_str("page.html", template, values).map_err(io::Error::other)
}
