//! `cf-web-bind MODULE FOLDER` does what the program `wasm-bindgen` does. That program must have the
//! very version that the module was built with, and this way `Cargo.lock` sees to it.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, module, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: cf-web-bind MODULE FOLDER".into());
    };
    let mut generator = Bindgen::new();
    generator.input_path(module).out_name("solver").web(true)?.typescript(true);
    generator.omit_default_module_path(true).remove_name_section(true);
    Ok(generator.generate(folder)?)
}
