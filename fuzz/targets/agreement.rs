//! The fast reader against the general one. It starts on long texts only, so plain values come between the parts.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: (u16, u8, &[u8], &[u8], &[u8])| {
    let (settings, style, head, middle, tail) = input;
    let plain = ["12 ", "-345\n", "6,", "789, ", "1\r\n", "100,", "22,\n", "5\t"][usize::from(style & 7)];
    let plain = plain.repeat(40 + usize::from(style >> 3) * 3);
    candygame::assert_readers_agree(
        &[head, plain.as_bytes(), middle, plain.as_bytes(), tail].concat(),
        settings,
    );
});
