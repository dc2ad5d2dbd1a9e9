//! The shortcuts against reading value by value. They start on long texts only, so plain values come between the parts.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: (u16, u8, &[u8], &[u8], &[u8])| {
    let (settings, style, head, middle, tail) = input;
    let plain = [
        "12 ",
        "-345\n",
        "6,",
        "789, ",
        "1\r\n",
        "100,",
        "22,\n",
        "5\t",
        "1.5 ",
        "-0.25\n",
        "2,5 ",
        "1 2 3\n",
        "[1,2]\n",
        "[3, 4], ",
        "1,2,3\n",
        " [0.5],\n",
    ];
    let plain = plain[usize::from(style & 15)].repeat(10 + usize::from(style >> 4) * 6);
    candygame::assert_readers_agree(
        &[head, plain.as_bytes(), middle, plain.as_bytes(), tail].concat(),
        settings,
    );
});
