/* Counts every allocation in the process, the C library's and GLib's included. */

#include <stdlib.h>

#include "core/anim-frame-meter.h"
#include "document/compile/anim-playthrough.h"
#include "io/anim-process.h"
#include "support/marked.h"

static volatile int allocations;

#ifdef __SANITIZE_ADDRESS__

int __sanitizer_install_malloc_and_free_hooks (void (*on_malloc) (const void *, size_t),
                                               void (*on_free) (const void *));

static void
count_malloc (const void *memory, size_t size)
{
  allocations++;
}

static void
ignore_free (const void *memory)
{
}

__attribute__ ((constructor)) static void
install_hooks (void)
{
  __sanitizer_install_malloc_and_free_hooks (count_malloc, ignore_free);
}

#else

void *__libc_malloc (size_t size);
void *__libc_calloc (size_t nmemb, size_t size);
void *__libc_realloc (void *ptr, size_t size);

void *
malloc (size_t size)
{
  allocations++;
  return __libc_malloc (size);
}

void *
calloc (size_t nmemb, size_t size)
{
  allocations++;
  return __libc_calloc (nmemb, size);
}

void *
realloc (void *ptr, size_t size)
{
  allocations++;
  return __libc_realloc (ptr, size);
}

#endif

typedef struct
{
  AnimPlaythrough *playthrough;
  AnimTime time;
  double travelled;
} Game;

static void
play (gpointer data)
{
  Game *game = data;
  AnimPlayer player = anim_playthrough_seek (game->playthrough, game->time, 0);

  game->travelled += anim_player_get_drawn_pose (&player).x + player.frame;
  game->time += ANIM_SECOND / 60;
}

static void
test_sampling (void)
{
  g_autoptr (AnimPlaythrough) playthrough = marked_playthrough_new (
      "[a]\nMode=parameterized\nTweens=sequence(x 0 to 9 over 9t spring(1,99,5); parallel("
      "scale 1 to 2 over 5t ease yoyo; parameter 0 to 1 over 7t steps(3))) repeat forever");
  g_autoptr (AnimFrameMeter) meter = NULL;
  Game game = { playthrough };
  int before = allocations;

  meter = anim_frame_meter_new (anim_read_clock, NULL);
  g_assert_cmpint (allocations, >, before);

  before = allocations;
  for (int frame = 0; frame < 5000; frame++)
    {
      anim_frame_meter_tick (meter, play, &game);
      anim_frame_meter_draw (meter, play, &game);
      anim_frame_stats_set_counter (meter->render, "draws", frame);
      game.travelled += anim_frame_stats_get_figures (meter->render).low1_fps;
    }
  g_assert_cmpint (allocations, ==, before);
  g_assert_cmpfloat (game.travelled, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/no-allocation/sampling", test_sampling);
  return g_test_run ();
}
