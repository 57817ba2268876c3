//! Replaces the access list that a file took from its folder.

use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::path::Path;
use std::ptr::null_mut;

use windows_sys::Win32::Foundation::LocalFree;
use windows_sys::Win32::Security::Authorization::{
    ConvertSidToStringSidW, ConvertStringSecurityDescriptorToSecurityDescriptorW, SDDL_REVISION_1,
};
use windows_sys::Win32::Security::{
    DACL_SECURITY_INFORMATION, GetTokenInformation, PROTECTED_DACL_SECURITY_INFORMATION, SetFileSecurityW,
    TOKEN_QUERY, TOKEN_USER, TokenUser,
};
use windows_sys::Win32::System::Threading::{GetCurrentProcess, OpenProcessToken};

fn succeeded(result: i32) -> Option<()> {
    (result != 0).then_some(())
}

/// The user's own id. The file's owner wouldn't do: under "Run as administrator" that is a group.
fn user_id() -> Option<String> {
    // Room for a `TOKEN_USER` and the longest id, aligned for pointers.
    let (mut token, mut user, mut length, mut text) = (null_mut(), [0_u64; 32], 0, null_mut());
    // SAFETY: each call writes only to the locals that it is given, and what it gives is used only
    // if it succeeded. The text ends in a zero, and is freed once, after it has been copied.
    unsafe {
        succeeded(OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &mut token))?;
        let (token, room) = (OwnedHandle::from_raw_handle(token), size_of_val(&user) as u32);
        let place = user.as_mut_ptr();
        succeeded(GetTokenInformation(token.as_raw_handle(), TokenUser, place.cast(), room, &mut length))?;
        succeeded(ConvertSidToStringSidW((*place.cast::<TOKEN_USER>()).User.Sid, &mut text))?;
        let units = Vec::from_iter((0..).map(|at| *text.add(at)).take_while(|&unit| unit != 0));
        LocalFree(text.cast());
        String::from_utf16(&units).ok()
    }
}

/// Gives the file to this user, the system and the administrators, and to nobody else.
pub(super) fn keep_to_user(path: &Path) -> Option<()> {
    let list = format!("D:P(A;;FA;;;{})(A;;FA;;;SY)(A;;FA;;;BA)\0", user_id()?);
    let list = Vec::from_iter(list.encode_utf16());
    // The canonical form may be of any length.
    let path = Vec::from_iter(path.canonicalize().ok()?.as_os_str().encode_wide().chain([0]));
    let (mut descriptor, parts) =
        (null_mut(), DACL_SECURITY_INFORMATION | PROTECTED_DACL_SECURITY_INFORMATION);
    // SAFETY: both texts end in a zero, and the descriptor is freed once, after its last use.
    unsafe {
        let parse = ConvertStringSecurityDescriptorToSecurityDescriptorW;
        succeeded(parse(list.as_ptr(), SDDL_REVISION_1, &mut descriptor, null_mut()))?;
        let set = SetFileSecurityW(path.as_ptr(), parts, descriptor);
        LocalFree(descriptor);
        succeeded(set)
    }
}
