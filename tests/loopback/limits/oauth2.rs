//! The request for an OAuth2 token.

/// Returns OAuth2's name for what is wrong with the request. This route does not use Discord's
/// numbered errors.
pub fn check_token_request(content_type: &str, form: &str) -> Result<(), &'static str> {
    if !content_type.starts_with("application/x-www-form-urlencoded") {
        return Err("invalid_request");
    }
    let field = |name| form.split('&').find_map(|pair| pair.strip_prefix(name));
    match field("grant_type=") {
        Some("authorization_code") => field("code=").map(drop).ok_or("invalid_request"),
        Some("client_credentials") => Ok(()),
        Some(_) => Err("unsupported_grant_type"),
        None => Err("invalid_request"),
    }
}
