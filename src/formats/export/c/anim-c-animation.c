#include "formats/export/c/anim-c-animation.h"

#include "document/marks/anim-marks-read.h"
#include "document/tweens/anim-pose.h"
#include "formats/export/c/anim-c-text.h"

/* C++ takes no number for an enum without a cast, so the constants below have them. */

static int
count_cels (const AnimPart *part)
{
  return MAX (part->definition.n_cels, 1);
}

/* Neither language has empty arrays, so no @rows give NULL. Empties @rows for the next table. */
static void
put_table (GString *tables,
           GString *infos,
           const char *type,
           const char *stem,
           const char *name,
           GString *rows)
{
  if (rows->len == 0)
    {
      g_string_append (infos, "NULL, ");
      return;
    }

  g_string_append_printf (tables, "static const %s %s_%s[] = {\n%s};\n", type, stem, name,
                          rows->str);
  g_string_append_printf (infos, "%s_%s, ", stem, name);
  g_string_truncate (rows, 0);
}

static void
append_definition (GString *tables, GString *infos, const AnimCAnimation *animation)
{
  const AnimDefinition *definition = &animation->part->definition;
  g_autoptr (GString) rows = g_string_new (NULL);

  g_string_append_printf (infos, "{ %d, ", definition->n_cels);
  for (int i = 0; definition->frames != NULL && i < definition->n_cels; i++)
    g_string_append_printf (rows, "  %d,\n", MAX (definition->frames[i], 0));
  put_table (tables, infos, "int32_t", animation->stem, "frames", rows);
  for (int i = 0; definition->offsets != NULL && i <= definition->n_cels; i++)
    g_string_append_printf (rows, "  %" G_GINT64_FORMAT ",\n", definition->offsets[i]);
  put_table (tables, infos, "AnimTime", animation->stem, "offsets", rows);

  g_string_append_printf (
      infos,
      "%" G_GINT64_FORMAT ", %d, %s,\n"
      "      (AnimMode) %d, (AnimDirection) %d, %d, %d, %d, %d, %d, NULL, NULL },",
      definition->cel_duration, definition->n_frames, anim_c_boolean (definition->shadow),
      definition->mode, definition->direction, definition->start, definition->end,
      definition->loop_start, definition->loop_end, definition->loop_count);
}

static void
append_places (GString *rows, const AnimPart *part, const AnimTrackInfo *info)
{
  for (int cel = 0; cel < count_cels (part); cel++)
    {
      AnimMark mark = anim_part_show_track (part, info, cel);

      g_string_append_printf (rows, "  { %s, ", anim_c_boolean (mark.on));
      anim_c_append_doubles (rows, 4, (double[]){ mark.x, mark.y, mark.width, mark.height });
      g_string_append (rows, " },\n");
    }
}

static void
append_tracks (GString *tables, GString *infos, const AnimCAnimation *animation, AnimMarkKind kind)
{
  g_autoptr (GString) tracks = g_string_new (NULL);
  g_autoptr (GString) rows = g_string_new (NULL);
  AnimTrackInfo info;
  int count = 0;

  for (int i = 0; anim_marks_get_nth (animation->part->original, i, &info); i++)
    if (info.kind == kind)
      {
        g_autofree char *name = g_strdup_printf ("track%d", i);

        anim_c_append_string (g_string_append (tracks, "  { "), info.name);
        append_places (rows, animation->part, &info);
        put_table (tables, g_string_append (tracks, ", "), "AnimPlace", animation->stem, name,
                   rows);
        g_string_append (tracks, "},\n");
        count++;
      }
  put_table (tables, infos, "AnimPlaces", animation->stem,
             kind == ANIM_MARK_BOX ? "boxes" : "points", tracks);
  g_string_append_printf (infos, "%d, ", count);
}

static void
append_events (GString *tables, GString *infos, const AnimCAnimation *animation)
{
  g_autoptr (GString) rows = g_string_new (NULL);
  int total = 0, count;

  for (int cel = 0; cel < animation->part->definition.n_cels; cel++)
    {
      const AnimEvent *events = anim_part_get_events (animation->part, cel, &count);

      for (int i = 0; i < count; i++, total++)
        {
          g_string_append_printf (rows, "  { %d, ", cel);
          anim_c_append_string (rows, events[i].name);
          anim_c_append_string (g_string_append (rows, ", "), events[i].text);
          g_string_append (rows, " },\n");
        }
    }
  put_table (tables, infos, "AnimCue", animation->stem, "events", rows);
  g_string_append_printf (infos, "%d, ", total);
}

static void
append_easing (GString *out, const AnimEasing *easing)
{
  g_string_append_printf (out, "{ (AnimEasingKind) %d, (AnimEaseWay) %d, { ", easing->kind,
                          easing->way);
  anim_c_append_doubles (
      out, 4,
      (double[]){ easing->bezier.x1, easing->bezier.y1, easing->bezier.x2, easing->bezier.y2 });
  g_string_append_printf (out, " }, { %d, (AnimJump) %d }, { ", easing->steps.count,
                          easing->steps.jump);
  anim_c_append_doubles (out, 5,
                         (double[]){ easing->spring.mass, easing->spring.stiffness,
                                     easing->spring.damping, easing->spring.ratio,
                                     easing->spring.settle });
  g_string_append (out, " }, { NULL, NULL } }");
}

static void
append_tween (GString *out, const AnimCAnimation *animation, int index)
{
  const AnimTweens *tweens = animation->part->original->tweens;
  AnimTween tween = tweens->tree[index];

  for (int i = 0; i <= tween.vector; i++)
    {
      tween.from[i] *= anim_flip_sign (animation->part->flip, tween.channel + i);
      tween.to[i] *= anim_flip_sign (animation->part->flip, tween.channel + i);
    }

  g_string_append_printf (
      out, "  { (AnimTweenKind) %d, %d, %d, %d, %d, (AnimChannel) %d, %s, %s, { ", tween.kind,
      tween.n_inside, tween.delay, tween.repeat, tween.ticks, tween.channel,
      anim_c_boolean (tween.vector), anim_c_boolean (tween.yoyo));
  anim_c_append_doubles (out, 2, tween.from);
  anim_c_append_doubles (g_string_append (out, " }, { "), 2, tween.to);
  append_easing (g_string_append (out, " },\n    "),
                 anim_tweens_get_easing (tweens, index, animation->snapshot));
  anim_c_append_doubles (g_string_append (out, ",\n    "), 3,
                         (double[]){ tween.start, tween.period, tween.length });
  g_string_append (out, " },\n");
}

void
anim_c_append_animation (GString *tables, GString *infos, const AnimCAnimation *animation)
{
  const AnimPart *part = animation->part;
  g_autoptr (GString) rows = g_string_new (NULL);

  anim_c_append_string (g_string_append (infos, "  { "), part->animation->record.name);
  append_definition (tables, g_string_append (infos, ",\n    "), animation);
  g_string_append_printf (infos, "\n    %d, %s, %s, %s, %s, ", animation->next, animation->regions,
                          anim_c_boolean (part->flip & ANIM_FLIP_HORIZONTAL),
                          anim_c_boolean (part->flip & ANIM_FLIP_VERTICAL),
                          anim_c_boolean (part->original->snap));

  append_places (rows, part, &(AnimTrackInfo){ ANIM_MARK_PIVOT });
  put_table (tables, infos, "AnimPlace", animation->stem, "pivots", rows);
  append_tracks (tables, infos, animation, ANIM_MARK_BOX);
  append_tracks (tables, infos, animation, ANIM_MARK_POINT);
  append_events (tables, infos, animation);
  for (int i = 0; i < anim_tweens_count (part->original->tweens); i++)
    append_tween (rows, animation, i);
  put_table (tables, infos, "AnimTween", animation->stem, "tweens", rows);

  g_string_append (infos, "},\n");
  g_string_append_c (tables, '\n');
}
