#include "render/anim-paint-take.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/anim-settings.h"
#include "render/anim-paint-timeline.h"

#define PLAYED_HEIGHT (ANIM_TAKE_PRESSED - ANIM_TAKE_PLAYED - 2)
#define LINE_HEIGHT ((ANIM_TAKE_HELD - ANIM_TAKE_PRESSED) / 2.0)
#define HELD_HEIGHT (ANIM_TAKE_HEIGHT - ANIM_TAKE_HELD - 1)
#define DOT 3.5

/* A press goes on the other line if the one before is nearer than this, in pixels. */
#define LABEL_ROOM 130

typedef struct
{
  cairo_t *cr;
  const AnimTakeScene *scene;

  /* The turn whose name is drawn once its width is known. */
  const AnimAnimation *named;
  AnimTime start;
  double left;
} Played;

static double
get_x (const AnimTakeScene *scene, AnimTime time)
{
  return round (scene->origin + (double) time * scene->scale);
}

/* Cairo's coordinates overflow far outside the view. */
static double
hold_x (const AnimTakeScene *scene, double x)
{
  return CLAMP (x, -2 * LABEL_ROOM, scene->width + LABEL_ROOM);
}

static const char *
get_name (const AnimTakeScene *scene, const AnimAnimation *animation)
{
  return anim_record_get_short_name (&animation->record, scene->take->playthrough->snapshot);
}

static void
finish_turn (Played *played, double right)
{
  double left = MAX (played->left, 0) + 4;

  if (played->named == NULL || right - left < 8)
    return;

  anim_paint_set_color (played->cr, played->scene->theme->foreground, 1);
  anim_paint_text (played->cr, played->scene->theme, get_name (played->scene, played->named), left,
                   ANIM_TAKE_PLAYED + PLAYED_HEIGHT / 2.0, right - left - 2, ANIM_TEXT_START);
}

static void
paint_hits (const Played *played, AnimPlayer player, double left, double right)
{
  const AnimTakeScene *scene = played->scene;
  AnimRate rate = anim_snapshot_get_tick_rate (scene->take->playthrough->snapshot);
  double step = MAX ((double) anim_rate_to_time (rate, 1) * scene->scale, 2);

  for (int i = 0; left + i * step < right - 0.5; i++)
    {
      double x = left + i * step, end = MIN (x + step, right);

      anim_player_move_to (
          &player, MAX ((AnimTime) (((x + end) / 2 - scene->origin) / scene->scale), player.now));
      if (anim_opponent_is_hit (&scene->opponent, &player, NULL))
        cairo_rectangle (played->cr, round (x), ANIM_TAKE_PLAYED, round (end) - round (x), 3);
    }
  anim_paint_fill (played->cr, scene->theme->error, 1);
}

static gboolean
is_in_window (const AnimPlayer *player)
{
  const AnimInfo *info = &player->data->animations[player->animation];

  for (int i = 0; i < info->n_cancels; i++)
    if (info->cancels[i].first <= player->cel && player->cel <= info->cancels[i].last)
      return TRUE;
  return FALSE;
}

static void
paint_cel (
    const AnimStretch *stretch, const AnimSample *sample, double left, double right, gpointer data)
{
  Played *played = data;
  const AnimTakeScene *scene = played->scene;
  AnimPlayer player =
      anim_playthrough_seek (scene->take->playthrough, sample->start, scene->parameter);
  const AnimAnimation *animation = anim_compiled_of (sample->definition)->animation;
  gboolean selected = animation->record.id == scene->selected;
  gboolean first = played->named != animation || played->start != player.turn.start;

  left = round (hold_x (scene, left));
  right = round (hold_x (scene, right));
  if (first)
    {
      finish_turn (played, left);
      *played = (Played){ played->cr, scene, animation, player.turn.start, left };
    }

  cairo_rectangle (played->cr, left + first, ANIM_TAKE_PLAYED, MAX (right - left - first, 1),
                   PLAYED_HEIGHT);
  anim_paint_fill (played->cr, selected ? scene->theme->accent : scene->theme->foreground,
                   (selected                     ? 0.22
                    : player.shown->priority > 0 ? 0.14
                                                 : 0.05) +
                       (sample->cel % 2 == 0 ? 0.05 : 0));
  if (is_in_window (&player))
    {
      cairo_rectangle (played->cr, left, ANIM_TAKE_PLAYED + PLAYED_HEIGHT - 3, right - left, 3);
      anim_paint_fill (played->cr, scene->theme->next, 1);
    }
  if (scene->opponent.playthrough != NULL && anim_player_is_hitting (&player))
    paint_hits (played, player, left, right);
}

/* A dot where it took effect or a cross where it was lost, and before that a ring and its wait. */
static void
paint_press (
    cairo_t *cr, const AnimTakeScene *scene, const AnimPress *press, int line, double limit)
{
  gboolean lost = press->outcome == ANIM_OUTCOME_EXPIRED || press->outcome == ANIM_OUTCOME_DROPPED;
  const AnimTheme *theme = scene->theme;
  AnimColor color = lost                                      ? theme->error
                    : press->outcome == ANIM_OUTCOME_WAITED   ? theme->warning
                    : press->outcome == ANIM_OUTCOME_RELEASED ? theme->outro
                                                              : theme->accent;
  double x = hold_x (scene, get_x (scene, press->time));
  double end = hold_x (scene, get_x (scene, press->settled));
  double y = ANIM_TAKE_PRESSED + (line + 0.5) * LINE_HEIGHT;
  g_autofree char *text = NULL;

  if (end < -LABEL_ROOM || x > scene->width + DOT)
    return;

  if (end - x > DOT)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, x, y, DOT - 0.5, 0, 2 * G_PI);
      cairo_line_to (cr, end, y);
      anim_paint_stroke (cr, color, 1, 1.5);
    }
  for (int side = -1; lost && side <= 1; side += 2)
    {
      cairo_move_to (cr, end - DOT, y - side * DOT);
      cairo_line_to (cr, end + DOT, y + side * DOT);
      anim_paint_stroke (cr, color, 1, 2);
    }
  if (!lost)
    {
      cairo_arc (cr, end, y, DOT + 0.5, 0, 2 * G_PI);
      anim_paint_fill (cr, color, 1);
    }

  text = anim_take_describe (scene->take, press);
  anim_paint_set_color (cr, lost ? color : theme->foreground, 1);
  if (limit - end > 30)
    anim_paint_text (cr, theme, text, end + 8, y, hold_x (scene, limit) - end - 14,
                     ANIM_TEXT_START);
}

/* Each label may reach as far as the next press on its line. */
static void
paint_presses (cairo_t *cr, const AnimTakeScene *scene)
{
  const AnimPress *last[2] = { NULL, NULL };
  int line = 0;

  for (guint i = 0; i < scene->take->presses->len; i++)
    {
      const AnimPress *press = &g_array_index (scene->take->presses, AnimPress, i);
      double x = get_x (scene, press->time);

      if (press->outcome == ANIM_OUTCOME_NONE)
        continue;

      line = last[0] != NULL && x - get_x (scene, last[0]->settled) < LABEL_ROOM ? !line : 0;
      if (last[line] != NULL)
        paint_press (cr, scene, last[line], line, x);
      last[line] = press;
    }
  for (line = 0; line < 2; line++)
    if (last[line] != NULL)
      paint_press (cr, scene, last[line], line, G_MAXINT);
}

static void
paint_hold (cairo_t *cr,
            const AnimTakeScene *scene,
            AnimId id,
            const AnimPress *face,
            AnimTime from,
            AnimTime to)
{
  static const char *const arrows[] = { "↑", "↗", "→", "↘", "↓", "↙", "←", "↖" };
  double left = hold_x (scene, get_x (scene, from)), right = hold_x (scene, get_x (scene, to));
  const AnimAnimation *animation =
      anim_snapshot_get (scene->take->playthrough->snapshot, &anim_animation_kind, id);
  g_autofree char *text = NULL;

  if (animation == NULL || right <= MAX (left + 1, 0) || left > scene->width)
    return;

  anim_paint_rounded (cr, left + 1, ANIM_TAKE_HELD, right - left - 1, HELD_HEIGHT,
                      MIN (3, (right - left - 1) / 2));
  anim_paint_fill (cr, id == scene->take->first ? scene->theme->foreground : scene->theme->loop,
                   id == scene->take->first ? 0.05 : 0.25);
  text =
      g_strjoin (" ", get_name (scene, animation),
                 face ? arrows[lround (atan2 (face->x, -face->y) * 4 / G_PI + 8) % 8] : NULL, NULL);
  left = MAX (left, 0) + 4;
  anim_paint_set_dim (cr, scene->theme);
  if (right - left > 12)
    anim_paint_text (cr, scene->theme, text, left, ANIM_TAKE_HELD + HELD_HEIGHT / 2.0,
                     right - left - 2, ANIM_TEXT_START);
}

static void
paint_holds (cairo_t *cr, const AnimTakeScene *scene)
{
  const AnimPress *face = NULL;
  AnimTime from = 0;
  AnimId held = 0;

  for (guint i = 0; i < scene->take->presses->len; i++)
    {
      const AnimPress *press = &g_array_index (scene->take->presses, AnimPress, i);

      if (press->kind != ANIM_PRESS_HOLD && press->kind != ANIM_PRESS_FACE)
        continue;

      paint_hold (cr, scene, held, face, from, press->time);
      from = press->time;
      held = press->kind == ANIM_PRESS_HOLD ? press->animation : held;
      face = press->kind == ANIM_PRESS_FACE ? press : face;
    }
  paint_hold (cr, scene, held, face, from, scene->length);
}

void
anim_paint_take (cairo_t *cr, const AnimTakeScene *scene)
{
  g_autoptr (GArray) stretches = g_array_new (FALSE, FALSE, sizeof (AnimStretch));
  AnimTime visible = (AnimTime) ((scene->width - scene->origin) / scene->scale);
  AnimAxis axis = { stretches, scene->length };
  AnimTimeView view = {
    scene->take->playthrough, &axis, scene->theme, scene->origin, scene->scale, scene->width,
    scene->parameter
  };
  Played played = { cr, scene };
  AnimStretch *stretch;

  g_array_append_vals (stretches,
                       &(AnimStretch){ .duration = scene->length, .length = scene->length }, 1);
  anim_time_view_foreach_cel (&view, paint_cel, &played);
  finish_turn (&played, MIN (get_x (scene, scene->length), scene->width));
  paint_holds (cr, scene);
  paint_presses (cr, scene);
  if (anim_take_get_last_time (scene->take) == 0)
    {
      anim_paint_set_dim (cr, scene->theme);
      anim_paint_text (cr, scene->theme, _ ("Press the keys that are listed beside the stage"),
                       scene->width / 2, ANIM_TAKE_PRESSED + LINE_HEIGHT, scene->width,
                       ANIM_TEXT_CENTER);
    }

  stretch = &g_array_index (stretches, AnimStretch, 0);
  axis.length = stretch->length = stretch->duration = MAX (visible, scene->length + 1);
  anim_paint_ruler (cr, &view, ANIM_TAKE_PLAYED - 1);
  anim_paint_playhead (cr, &view, MIN (scene->playhead, scene->length), ANIM_TAKE_HEIGHT - 4, TRUE);
}

AnimScene
anim_scene_of_opponent (const AnimScene *scene, const AnimOpponent *opponent)
{
  AnimScene other = *scene;

  other.playthrough = opponent->playthrough;
  other.parameter = 0;
  cairo_matrix_translate (&other.world, opponent->x, opponent->y);
  anim_scene_resolve (&other);
  return other;
}

void
anim_paint_opponent (cairo_t *cr,
                     const AnimScene *scene,
                     const AnimOpponent *opponent,
                     gboolean dimmed)
{
  AnimScene other = anim_scene_of_opponent (scene, opponent);
  gboolean hit = anim_opponent_is_hit (opponent, &scene->player, NULL);

  if (other.compiled->art == NULL)
    return;
  if (!hit && !dimmed)
    {
      anim_paint_sprite (cr, &other, 0);
      return;
    }

  cairo_push_group (cr);
  anim_paint_sprite (cr, &other, 0);
  cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
  anim_paint_set_color (cr,
                        hit ? anim_color_from_rgb (anim_track_find_usual_color ("hit"))
                            : (AnimColor){ 0.5, 0.5, 0.5 },
                        hit ? 0.7 : 0.4);
  cairo_paint (cr);
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
}

void
anim_paint_contacts (cairo_t *cr, const AnimScene *scene, const AnimOpponent *opponent)
{
  g_autoptr (GArray) shared = g_array_new (FALSE, FALSE, sizeof (AnimMark));

  anim_opponent_is_hit (opponent, &scene->player, shared);
  cairo_save (cr);
  cairo_transform (cr, &scene->world);
  for (guint i = 0; i < shared->len; i++)
    {
      AnimMark mark = g_array_index (shared, AnimMark, i);

      cairo_rectangle (cr, mark.x, mark.y, mark.width, mark.height);
    }
  cairo_restore (cr);
  cairo_set_source_rgba (cr, 1, 0.9, 0.3, 0.6);
  cairo_fill_preserve (cr);
  anim_paint_stroke (cr, scene->theme->foreground, 1, 2);
}
