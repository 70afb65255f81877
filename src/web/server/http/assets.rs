//! Serves the client's files, which are compiled into the binary.
//!
//! 1. On first use, every file of the client's folder is collected, together with the icons for a
//!    home screen.
//! 2. A hash of them all, and of the Fluent files, becomes the version. It is part of each file's
//!    URL, so browsers may cache the files for ever.
//! 3. `index.html`, which is never cached, gets that version and the links to scripts and styles.
//! 4. Each language has its own `index.html` and a JSON file of messages. Each is made when it is
//!    first requested, so that a language that nobody reads is never parsed.

use std::{
    collections::HashMap,
    io::Write,
    sync::{Arc, LazyLock, OnceLock},
};

use axum::{
    Router,
    extract::{Path, State},
    http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};
use flate2::{Compression, write::GzEncoder};
use include_dir::{Dir, include_dir};
use sha2::{Digest, Sha256};
use strum::VariantArray;

use super::{
    icons, languages,
    links::{self, Files},
};
use crate::{
    service::Language,
    view,
    web::server::{pages::texts, state::ServerState},
};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
                      connect-src 'self'; manifest-src 'self'; base-uri 'none'; \
                      form-action 'none'; require-trusted-types-for 'script'";
const INDEX: &str = "index.html";
const HTML: &str = "text/html; charset=utf-8";
const JSON: &str = "application/json";
const LANGUAGES: usize = Language::VARIANTS.len();

static CLIENT: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/web/client");
static ASSETS: LazyLock<Assets> = LazyLock::new(Assets::build);

struct Assets {
    version: String,
    by_path: HashMap<String, Asset>,
    /// `index.html` with its links, but in no language yet.
    index_template: String,
    indexes: [OnceLock<Asset>; LANGUAGES],
    messages: [OnceLock<Asset>; LANGUAGES],
}

struct Asset {
    content_type: &'static str,
    plain: Vec<u8>,
    /// The compressed body is made once, so that no request costs a compression.
    gzip: Vec<u8>,
}

impl Assets {
    fn build() -> Self {
        let mut files = Files::new();
        collect_files(&CLIENT, &mut files);
        for size in icons::SIZES {
            let icon = icons::render(&files["icon.svg"], size).expect("the icon is a valid SVG");
            files.insert(format!("icon-{size}.png"), icon);
        }
        // Another release may write the same Fluent files as other JSON.
        let hash = Sha256::new_with_prefix(env!("CARGO_PKG_VERSION"));
        let hash = files.values().fold(hash, Sha256::chain_update);
        let sources = Language::VARIANTS.iter().copied().flat_map(view::message_sources);
        let hash = sources.fold(hash, Sha256::chain_update);
        let version = hex::encode(&hash.finalize()[..6]);
        let index_template = String::from_utf8_lossy(&files[INDEX])
            .replace("<!-- links -->", &links::html(&files))
            .replace("VERSION", &format!("files/{version}"));
        let assets = files.into_iter().filter_map(|(path, body)| {
            let asset = Asset::new(content_type(&path)?, body);
            Some((path, asset))
        });
        let [indexes, messages] = [(); 2].map(|()| [const { OnceLock::new() }; LANGUAGES]);
        Self { version, by_path: assets.collect(), index_template, indexes, messages }
    }

    fn index(&self, language: Language) -> &Asset {
        self.indexes[language as usize].get_or_init(|| {
            Asset::new(HTML, languages::translate_index(&self.index_template, language).into())
        })
    }

    fn messages(&self, language: Language) -> &Asset {
        self.messages[language as usize]
            .get_or_init(|| Asset::new(JSON, texts::client_messages(language).to_string().into()))
    }

    fn file(&self, path: &str) -> Option<&Asset> {
        match path.strip_suffix(".json").and_then(|tag| tag.parse().ok()) {
            Some(language) => Some(self.messages(language)),
            None => self.by_path.get(path),
        }
    }
}

impl Asset {
    fn new(content_type: &'static str, plain: Vec<u8>) -> Self {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        let gzip = encoder.write_all(&plain).and_then(|()| encoder.finish());
        Self { content_type, plain, gzip: gzip.expect("writing to memory cannot fail") }
    }
}

fn collect_files(folder: &Dir<'_>, files: &mut Files) {
    for file in folder.files() {
        files.insert(file.path().to_string_lossy().into(), file.contents().into());
    }
    for subfolder in folder.dirs() {
        collect_files(subfolder, files);
    }
}

/// Returns `None` for a file that is not served as it is, such as a TypeScript declaration.
fn content_type(path: &str) -> Option<&'static str> {
    match path.rsplit_once('.')?.1 {
        "css" => Some("text/css; charset=utf-8"),
        "js" => Some("text/javascript; charset=utf-8"),
        "svg" => Some("image/svg+xml"),
        "png" => Some("image/png"),
        "webmanifest" => Some("application/manifest+json"),
        _ => None,
    }
}

pub fn version() -> &'static str {
    &ASSETS.version
}

pub fn routes() -> Router<Arc<ServerState>> {
    Router::new()
        .route("/", get(index))
        .route("/files/{version}/{*path}", get(file))
        .route("/language/{locale}", get(languages::tag_for_locale))
}

/// With an Activity, any site may frame the page, because Discord does not list the origins of its
/// clients. This is safe from clickjacking, since a framed page never uses a stored sign-in.
async fn index(State(server): State<Arc<ServerState>>, request_headers: HeaderMap) -> Response {
    let framing = if server.activity_id().is_some() { "" } else { "; frame-ancestors 'none'" };
    let headers = [
        (header::CONTENT_SECURITY_POLICY, format!("{POLICY}{framing}")),
        (header::VARY, "accept-encoding, accept-language".into()),
    ];
    let page = ASSETS.index(languages::preferred(&request_headers));
    (headers, respond(page, "no-cache", &request_headers)).into_response()
}

async fn file(
    Path((version, path)): Path<(String, String)>,
    request_headers: HeaderMap,
) -> Response {
    match ASSETS.file(&path).filter(|_| version == ASSETS.version) {
        Some(asset) => respond(asset, "public, max-age=31536000, immutable", &request_headers),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

fn respond(asset: &'static Asset, caching: &'static str, request_headers: &HeaderMap) -> Response {
    let headers: [(HeaderName, &str); 5] = [
        (header::CONTENT_TYPE, asset.content_type),
        (header::CACHE_CONTROL, caching),
        (header::VARY, "accept-encoding"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    match request_headers.get(header::ACCEPT_ENCODING).map(HeaderValue::to_str) {
        Some(Ok(encodings)) if encodings.contains("gzip") => {
            (headers, [(header::CONTENT_ENCODING, "gzip")], &asset.gzip[..]).into_response()
        }
        _ => (headers, &asset.plain[..]).into_response(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(path: &str) -> &'static str {
        str::from_utf8(&ASSETS.by_path[path].plain).unwrap()
    }

    fn is_linked(html: &str, path: &str) -> bool {
        html.contains(&format!("\"files/{}/{path}\"", version()))
    }

    #[test]
    fn the_first_page_is_under_100_kb_compressed() {
        let size = |path: &str| ASSETS.by_path[path].gzip.len();
        let (before, templates) = ASSETS.index_template.split_once("<template").unwrap();
        let html = before.to_owned() + templates.rsplit_once("</template>").unwrap().1;
        let linked = Vec::from_iter(ASSETS.by_path.keys().filter(|path| is_linked(&html, path)));
        assert!(linked.iter().any(|&path| path == "home/page.js"));
        let files: usize = linked.iter().map(|path| size(path)).sum();
        for &language in Language::VARIANTS {
            let bytes =
                files + ASSETS.index(language).gzip.len() + ASSETS.messages(language).gzip.len();
            println!("the first page has {bytes} bytes in {language}");
            assert!(bytes < 100_000, "{language}: {bytes}");
        }
    }

    #[test]
    fn a_languages_files_are_made_when_they_are_first_requested() {
        let assets = Assets::build();
        let made = |files: &[OnceLock<Asset>]| files.iter().filter_map(OnceLock::get).count();
        assert_eq!([made(&assets.indexes), made(&assets.messages)], [0, 0]);
        let served: serde_json::Value =
            serde_json::from_slice(&assets.file("ja.json").unwrap().plain).unwrap();
        assert_eq!(served, texts::client_messages(Language::Japanese));
        assert!(assets.file("nl.json").is_none() && assets.file(INDEX).is_none());
        assert_eq!([made(&assets.indexes), made(&assets.messages)], [0, 1]);
    }

    #[test]
    fn the_index_names_its_own_language_and_lists_all() {
        let html = str::from_utf8(&ASSETS.index(Language::Japanese).plain).unwrap();
        assert!(html.contains(r#"<html lang="ja">"#));
        let notice = view::Localiser::plain_in(Language::Japanese, "web-needs-javascript");
        assert!(html.contains(&format!("<noscript>{notice}</noscript>")));
        for language in Language::VARIANTS {
            assert!(html.contains(&format!(r#""{language}">{}<"#, language.own_name())));
        }
    }

    #[test]
    fn every_script_and_style_belongs_to_a_page() {
        let code = ASSETS.by_path.keys().filter(|it| it.ends_with(".js") || it.ends_with(".css"));
        let unused = Vec::from_iter(code.filter(|path| !is_linked(&ASSETS.index_template, path)));
        assert!(unused.is_empty(), "{unused:?}");
    }

    #[test]
    fn each_icon_of_the_manifest_is_an_opaque_picture_of_its_size() {
        let manifest: serde_json::Value = serde_json::from_str(text("app.webmanifest")).unwrap();
        let icons = manifest["icons"].as_array().unwrap();
        assert!(!icons.is_empty());
        for icon in icons {
            let png = &ASSETS.by_path[icon["src"].as_str().unwrap()].plain;
            let picture = resvg::tiny_skia::Pixmap::decode_png(png).unwrap();
            assert_eq!(icon["sizes"], format!("{}x{}", picture.width(), picture.height()));
            assert!(picture.pixels().iter().all(|pixel| pixel.is_opaque()));
            let middle = picture.width() / 2;
            assert_ne!(picture.pixel(middle, middle), picture.pixel(0, 0));
        }
    }

    #[test]
    fn every_message_that_a_script_names_exists() {
        let messages = texts::client_messages(Language::English);
        let files =
            ASSETS.by_path.keys().filter(|path| path.ends_with(".js")).map(|path| text(path));
        let calls = files.flat_map(|text| text.split("say(\"").skip(1));
        let named = Vec::from_iter(calls.filter_map(|rest| rest.split('"').next()));
        let missing = Vec::from_iter(named.iter().filter(|&&key| messages.get(key).is_none()));
        assert!(named.len() > 100 && missing.is_empty(), "{missing:?}");
    }
}
