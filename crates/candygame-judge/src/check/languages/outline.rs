//! Just enough reading of C++ and Java to find what to call. Causes are never judged from this.

use regex_lite::Regex;

pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns are fixed, and tested")
}

/// Source code without its comments and literals.
pub struct Outline(String);

pub struct Class<'a> {
    pub name: &'a str,
    pub is_public: bool,
    pub body: &'a str,
}

#[derive(Debug)]
pub struct Method<'a> {
    pub name: &'a str,
    /// The type of its one required parameter.
    pub parameter: &'a str,
    /// Its modifiers and result type.
    heading: &'a str,
}

impl Outline {
    pub fn new(source: &str) -> Self {
        let noise = pattern(r#"//[^\n]*|(?s:/\*.*?\*/)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'"#);
        Self(noise.replace_all(source, " ").into_owned())
    }

    pub fn has(&self, text: &str) -> bool {
        pattern(text).is_match(&self.0)
    }

    /// The outermost classes.
    pub fn classes(&self) -> Vec<Class<'_>> {
        let heading =
            pattern(r"(\bpublic\s+(?:\w+\s+)*)?\b(?:class|struct|interface|enum|record)\s+([\w$]+)[^;]*$");
        let class = |(before, body)| {
            let found = heading.captures(before)?;
            Some(Class { name: found.get(2)?.as_str(), is_public: found.get(1).is_some(), body })
        };
        blocks(&self.0).into_iter().filter_map(class).collect()
    }

    /// The method of `class Solution` that answers the question, unless this is a whole program.
    pub fn entry(&self, judges_method: Option<&str>, reads_input: bool) -> Option<Method<'_>> {
        let members = blocks(self.classes().into_iter().find(|class| class.name == "Solution")?.body);
        let signature = pattern(
            r"([^;]*?)\b(\w+)\s*\(\s*([^,()=]*?[\s&*>\]])\s*\w+\s*((?:\[\s*\])?)\s*(?:,[^,=()]*=[^,()]*)*\)[^;()]*$",
        );
        let scalar = pattern(
            r"^(?:(?:const|final|unsigned|int|long|short|bool|boolean|char|double|size_t|ll|[sS]tring)\b[\s&]*)+$",
        );
        let method = |&(before, _): &(_, &str)| {
            let found = signature.captures(before)?;
            let [heading, name, parameter, brackets] =
                [1, 2, 3, 4].map(|group| found.get(group).map_or("", |part| part.as_str()));
            let takes_list = !brackets.is_empty() || !scalar.is_match(parameter);
            let answers = !heading.contains("void") && !["main", "Solution"].contains(&name);
            (takes_list && answers).then_some(Method { name, parameter, heading })
        };
        let is_judges =
            |method: &Method| judges_method.is_some_and(|name| name.eq_ignore_ascii_case(method.name));
        let is_helper = |method: &Method| {
            let (call, own) = (
                pattern(&format!(r"\b{}\s*\(", method.name)),
                pattern(&format!(r"\b(?:main|{})\s*\(", method.name)),
            );
            members.iter().any(|(before, body)| !own.is_match(before) && call.is_match(body))
        };
        let rank =
            |method: &Method| (!is_judges(method), is_helper(method), method.heading.contains("private"));
        members.iter().filter_map(method).min_by_key(rank).filter(|method| is_judges(method) || !reads_input)
    }
}

/// Each outermost pair of braces: the text since the pair before, and the text inside.
fn blocks(code: &str) -> Vec<(&str, &str)> {
    let (mut blocks, mut depth, mut previous_end, mut open) = (Vec::new(), 0_usize, 0, 0);
    for (at, brace) in code.match_indices(['{', '}']) {
        match (brace, depth) {
            ("{", 0) => open = at,
            ("}", 1) => {
                blocks.push((&code[previous_end..open], &code[open + 1..at]));
                previous_end = at + 1;
            }
            _ => {}
        }
        depth = if brace == "{" { depth + 1 } else { depth.saturating_sub(1) };
    }
    blocks
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_entry_is_the_method_that_takes_the_list_and_that_no_other_calls() {
        for (members, name, parameter) in [
            (
                "int sum(vector<int>& a) { return 0; } public: bool go(const vector<long long> &a) const { return sum(a); }",
                "go",
                "const vector<long long> &",
            ),
            (
                "int m[9] = {}; int f(int i) { return '}'; } /* int old(vi a) { */ int f(vi a, int i = 0) { return f(0); }",
                "f",
                "vi ",
            ),
            (
                "private int[] sums(int[] a) {} void show(int[] a) {} public int run(int a[]) throws Exception {}",
                "run",
                "int ",
            ),
            (
                "public static void main(String[] x) { win(null); } static boolean win(List<Integer> a) {}",
                "win",
                "List<Integer>",
            ),
        ] {
            let outline =
                Outline::new(&format!("struct P {{ int p(vi a) {{}} }}; class Solution {{ {members} }};"));
            let entry = outline.entry(None, false).unwrap();
            assert_eq!((entry.name, entry.parameter.trim()), (name, parameter.trim()));
            assert!(outline.entry(None, true).is_none() && outline.entry(Some(name), true).is_some());
        }
    }
}
