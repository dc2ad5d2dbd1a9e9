// What a good competitive programmer would write. The benchmark builds it with -O3 -march=native.
//
//   baseline JOB FILE [K]
//
// `main` lists the jobs. Each prints its answers, and those named time-* add their best time in memory.

#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

// Only the pages that are used cost anything.
enum { MAX_VALUES = 26000000, MAX_QUADRATIC = 20002 };
static int64_t row[MAX_VALUES], work[MAX_VALUES], twice[MAX_VALUES];
static int64_t sums[MAX_QUADRATIC];
static long most_taken;

static inline int64_t max(int64_t a, int64_t b) { return a > b ? a : b; }
static inline int64_t min(int64_t a, int64_t b) { return a < b ? a : b; }

// Reading

static int input;
static char buffer[1 << 16];
static ssize_t buffer_at, buffer_len;

static inline int next_byte(void) {
  if (buffer_at == buffer_len) {
    buffer_at = 0;
    buffer_len = read(input, buffer, sizeof buffer);
    if (buffer_len <= 0) {
      buffer_len = 0;
      return EOF;
    }
  }
  return buffer[buffer_at++];
}

static inline int is_digit(int byte) { return byte >= '0' && byte <= '9'; }

// Reads the number that starts with `byte`, and returns the byte after it.
static inline int read_number(int byte, int64_t *value) {
  int negative = byte == '-';
  if (negative) byte = next_byte();
  int64_t magnitude = 0;
  for (; is_digit(byte); byte = next_byte()) magnitude = magnitude * 10 + (byte - '0');
  *value = negative ? -magnitude : magnitude;
  return byte;
}

static inline int next_value(int64_t *value) {
  int byte = next_byte();
  while (byte != EOF && byte != '-' && !is_digit(byte)) byte = next_byte();
  if (byte == EOF) return 0;
  read_number(byte, value);
  return 1;
}

static inline int skip_past(int byte, int mark) {
  while (byte != EOF && byte != mark) byte = next_byte();
  return next_byte();
}

static long read_row(void) {
  long count = 0;
  for (int64_t value; next_value(&value);) row[count++] = value;
  return count;
}

// The linear games

static inline long push_fused(long height, int64_t value) {
  while (height >= 2 && work[height - 1] >= work[height - 2] && work[height - 1] >= value) {
    value += work[height - 2] - work[height - 1];
    height -= 2;
  }
  work[height] = value;
  return height + 1;
}

static int64_t valley_margin(long height) {
  int64_t margin = 0, sign = 1;
  for (long left = 0, right = height - 1; left <= right; sign = -sign)
    margin += sign * (work[left] >= work[right] ? work[left++] : work[right--]);
  return margin;
}

static int64_t fusion(long count) {
  long height = 0;
  for (long i = 0; i < count; i++) height = push_fused(height, row[i]);
  return valley_margin(height);
}

static int64_t front(long count) {
  int64_t sum = 0, near = 0, middle = INT64_MAX, far = INT64_MAX;
  for (long i = count - 1; i >= 0; i--) {
    sum += row[i];
    int64_t score = sum - min(near, min(middle, far));
    far = middle, middle = near, near = score;
  }
  return 2 * near - sum;
}

// The quadratic games. Those filled one length at a time are vectorised by the compiler.

static int64_t table(long count) {
  memset(work, 0, (size_t)(count + 1) * sizeof *work);
  for (long len = 1; len <= count; len++)
    for (long i = 0; i + len <= count; i++) work[i] = max(row[i] - work[i + 1], row[i + len - 1] - work[i]);
  return work[0];
}

static int64_t ring(long count) {
  memcpy(twice, row, (size_t)count * sizeof *row);
  memcpy(twice + count, row, (size_t)count * sizeof *row);
  memset(work, 0, (size_t)(count + 1) * sizeof *work);
  for (long len = 1; len < count; len++) {
    for (long i = 0; i < count; i++) work[i] = max(twice[i] - work[i + 1], twice[i + len - 1] - work[i]);
    work[count] = work[0];
  }
  int64_t best = INT64_MIN;
  for (long i = 0; i < count; i++) best = max(best, row[i] - work[i + 1]);
  return best;
}

static void sum_prefixes(long count) {
  for (long i = 0; i < count; i++) sums[i + 1] = sums[i] + row[i];
}

static void sum_suffixes(long count) {
  for (long len = 1; len <= count; len++) sums[len] = sums[len - 1] + row[count - len];
}

// ends:any, with the least score so far among the stretches of each start and of each end.
static int64_t ends_any(long count) {
  static int64_t by_start[MAX_QUADRATIC], by_end[MAX_QUADRATIC];
  sum_prefixes(count);
  for (long len = 1; len < count; len++)
    for (long i = 0; i + len <= count; i++) {
      int64_t score = sums[i + len] - sums[i] - min(by_start[i], by_end[i + len]);
      by_start[i] = min(by_start[i], score);
      by_end[i + len] = min(by_end[i + len], score);
    }
  return sums[count] - 2 * min(by_start[0], by_end[count]);
}

static int64_t *scores_of_length(long len) { return work + len % (most_taken + 1) * MAX_QUADRATIC; }

// ends:1-K for a small K, which tries every take.
static int64_t ends_few(long count) {
  sum_prefixes(count);
  for (long len = 1; len <= count; len++) {
    long stretches = count - len + 1;
    int64_t *restrict scores = scores_of_length(len);
    const int64_t *restrict left = scores_of_length(len - 1);
    for (long i = 0; i < stretches; i++) scores[i] = min(left[i], left[i + 1]);
    for (long take = 2; take <= min(most_taken, len); take++) {
      left = scores_of_length(len - take);
      for (long i = 0; i < stretches; i++) scores[i] = min(scores[i], min(left[i], left[i + take]));
    }
    for (long i = 0; i < stretches; i++) scores[i] = sums[i + len] - sums[i] - scores[i];
  }
  return 2 * scores_of_length(count)[0] - sums[count];
}

// Slides `count` windows of the last K values on by one, and leaves the least of each in `least`.
// Time is cut into blocks of K, so a window is the start of this block and the end of the last.
static void slide_all(int64_t *blocks, long time, const int64_t *restrict values, int64_t *restrict least, long count) {
  long slot = time % most_taken;
  int64_t *restrict running = blocks + (most_taken + 1) * MAX_QUADRATIC, *here = blocks + slot * MAX_QUADRATIC;
  const int64_t *older = here + MAX_QUADRATIC;
  int has_older = time >= most_taken && slot + 1 < most_taken;
  for (long i = 0; i < count; i++) {
    here[i] = values[i];
    running[i] = slot == 0 ? values[i] : min(running[i], values[i]);
    least[i] = has_older ? min(running[i], older[i]) : running[i];
  }
  if (slot + 1 < most_taken) return;
  for (; here > blocks; here -= MAX_QUADRATIC)
    for (long i = 0; i < count; i++) here[i - MAX_QUADRATIC] = min(here[i - MAX_QUADRATIC], here[i]);
}

// ends:1-K for a large K, with a sliding minimum for each start and each end.
static int64_t ends_many(long count) {
  static int64_t scores[MAX_QUADRATIC], after_back[MAX_QUADRATIC], after_front[MAX_QUADRATIC];
  sum_prefixes(count);
  for (long len = 1; len <= count; len++) {
    long stretches = count - len + 1;
    slide_all(work, len - 1, scores, after_back, stretches);
    slide_all(twice + len, len - 1, scores + 1, after_front, stretches);
    for (long i = 0; i < stretches; i++) scores[i] = sums[i + len] - sums[i] - min(after_back[i], after_front[i]);
  }
  return 2 * scores[0] - sums[count];
}

// A sliding minimum: a queue of rising values in a circular buffer.
typedef struct {
  struct entry {
    int64_t value;
    long time;
  } *entries;
  long head, tail, mask;
} Window;

static Window new_window(long width) {
  long size = 2;
  while (size <= width) size *= 2;
  return (Window){malloc((size_t)size * sizeof(struct entry)), 0, 0, size - 1};
}

// Adds a value, and returns the least of those from the time `oldest` on.
static inline int64_t slide(Window *window, int64_t value, long time, long oldest) {
  struct entry *entries = window->entries;
  long head = window->head, tail = window->tail, mask = window->mask;
  while (head < tail && entries[(tail - 1) & mask].value >= value) tail--;
  entries[tail++ & mask] = (struct entry){value, time};
  while (entries[head & mask].time < oldest) head++;
  window->head = head, window->tail = tail;
  return entries[head & mask].value;
}

// The score with `len` values left, when a move may take up to twice `base`. The table is a triangle.
static inline int64_t *capped_cell(long len, long base) { return work + len * len / 4 + min(base, (len + 1) / 2); }

static int64_t doubling(long count) {
  sum_suffixes(count);
  for (long len = 1; len <= count; len++) {
    int64_t least = INT64_MAX;
    for (long base = 1; 2 * base - 1 <= len; base++) {
      for (long take = 2 * base - 1; take <= min(2 * base, len); take++)
        least = min(least, *capped_cell(len - take, take));
      *capped_cell(len, base) = sums[len] - least;
    }
  }
  return 2 * *capped_cell(count, 1) - sums[count];
}

// A take of up to `base` keeps the base, and a larger one becomes it. Each kind is a sliding minimum.
static int64_t growing(long count) {
  static Window small_takes[MAX_QUADRATIC];
  Window large_takes = new_window(count);
  long largest_base = (count + 1) / 2;
  sum_suffixes(count);
  for (long base = 1; base <= largest_base; base++) small_takes[base] = new_window(base);
  for (long len = 1; len <= count; len++) {
    large_takes.head = large_takes.tail = 0;
    for (long base = 1; base <= min(len, largest_base); base++) {
      int64_t least = slide(&small_takes[base], *capped_cell(len - 1, base), len - 1, len - base);
      if (2 * base - 1 > len) continue;
      for (long take = max(2 * base - 1, base + 1); take <= min(2 * base, len); take++) {
        int64_t after_large = slide(&large_takes, *capped_cell(len - take, take), take, base + 1);
        if (take == min(2 * base, len)) least = min(least, after_large);
      }
      *capped_cell(len, base) = sums[len] - least;
    }
  }
  return 2 * *capped_cell(count, 1) - sums[count];
}

// ends, on each shape of file

static void print(int64_t answer) { printf("%lld\n", (long long)answer); }

static void one_row(void) {
  long height = 0;
  for (int64_t value; next_value(&value);) height = push_fused(height, value);
  print(valley_margin(height));
}

// One row a line. Brackets and commas are passed over like spaces.
static void lines(void) {
  long height = 0;
  for (int byte = next_byte(); byte != EOF;) {
    if (byte == '-' || is_digit(byte)) {
      int64_t value;
      byte = read_number(byte, &value);
      height = push_fused(height, value);
    }
    if (byte == '\n') print(valley_margin(height)), height = 0;
    byte = next_byte();
  }
}

// Values such as 12.34, which are not negative, counted in hundredths.
static void decimals(void) {
  long height = 0;
  for (int64_t whole, hundredths; next_value(&whole) && next_value(&hundredths);)
    height = push_fused(height, 100 * whole + hundredths);
  printf("%llde-2\n", (long long)valley_margin(height));
}

// The second column of a table with a header and no quotes.
static void column(void) {
  long height = 0;
  for (int byte = skip_past(next_byte(), '\n'); byte != EOF; byte = skip_past(byte, '\n')) {
    int64_t value;
    byte = read_number(skip_past(byte, ','), &value);
    height = push_fused(height, value);
  }
  print(valley_margin(height));
}

// A judge's cases, each a count and its values. The answer is the first player's score.
static void cases(void) {
  for (int64_t count; next_value(&count);) {
    long height = 0;
    int64_t total = 0;
    for (int64_t value; count-- > 0 && next_value(&value); total += value) height = push_fused(height, value);
    print((total + valley_margin(height)) / 2);
  }
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

// `solve` is volatile so that the compiler cannot move the work out of the loop.
static void time_in_memory(int64_t (*volatile solve)(long)) {
  long count = read_row();
  int64_t margin = 0;
  double best = 1e9;
  for (double start = now(); now() - start < 0.3;) {
    double round = now();
    margin = solve(count);
    round = now() - round;
    if (round < best) best = round;
  }
  printf("%lld %.9f\n", (long long)margin, best);
}

int main(int argc, char **argv) {
  if (argc < 3 || (input = open(argv[2], O_RDONLY)) < 0) return 2;
  const char *job = argv[1];
  if (argc > 3) most_taken = atol(argv[3]);

  if (!strcmp(job, "ends")) one_row();
  else if (!strcmp(job, "lines")) lines();
  else if (!strcmp(job, "decimals")) decimals();
  else if (!strcmp(job, "column")) column();
  else if (!strcmp(job, "cases")) cases();
  else if (!strcmp(job, "front")) print(front(read_row()));
  else if (!strcmp(job, "ends-any")) print(ends_any(read_row()));
  else if (!strcmp(job, "ends-few")) print(ends_few(read_row()));
  else if (!strcmp(job, "ends-many")) print(ends_many(read_row()));
  else if (!strcmp(job, "growing")) print(growing(read_row()));
  else if (!strcmp(job, "doubling")) print(doubling(read_row()));
  else if (!strcmp(job, "time-fusion")) time_in_memory(fusion);
  else if (!strcmp(job, "time-table")) time_in_memory(table);
  else if (!strcmp(job, "time-ring")) time_in_memory(ring);
  else return 2;
  return 0;
}
