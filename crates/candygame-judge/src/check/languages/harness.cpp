// Calls a Solution's method on each line of the input, and writes the answers to a file,
// where the solution's own prints cannot mix with them. CANDYGAME_METHOD names the method, and
// CANDYGAME_ROW is the type of its parameter.
#include "include/bits/stdc++.h"
#if __cplusplus > 201703L
#include <bit>
#include <ranges>
#include <span>
#endif

// This comes before the solution, whose macros might rewrite it.
namespace candygame {

inline void write(std::ostream& out, bool answer) { out << (answer ? "true" : "false"); }

template <class T>
void write(std::ostream& out, const T& answer) {
    out << std::setprecision(18) << answer;
}

template <class A, class B>
void write(std::ostream& out, const std::pair<A, B>& answer) {
    out << answer.first << ' ' << answer.second;
}

template <class T>
void write(std::ostream& out, const std::vector<T>& answer) {
    for (const T& part : answer) out << part << ' ';
}

template <class Solver, class Parameter, class Call>
int answer_each_line(Call call) {
    std::ifstream in("input");
    std::ofstream out("output", std::ios::app);
    for (std::string line; std::getline(in, line);) {
        std::istringstream values(line);
        typename std::decay<Parameter>::type row;
        for (long long value; values >> value;) row.push_back(value);
        // On the heap, because a solution may hold a large table.
        std::unique_ptr<Solver> solver(new Solver());
        write(out, call(*solver, row));
        out << std::endl;
    }
    return 0;
}

}  // namespace candygame

using namespace std;

#define main candygame_unused_main
#include "solution.cpp"
#undef main

signed main() {
    return candygame::answer_each_line<Solution, CANDYGAME_ROW>(
        [](Solution& candygame_solver, std::decay<CANDYGAME_ROW>::type& candygame_row) {
            return candygame_solver.CANDYGAME_METHOD(candygame_row);
        });
}
