#include "document/marks/anim-marks-read.h"

#include <glib/gi18n.h>

const AnimField *
anim_marks_get_field (AnimMarkKind kind)
{
  if (kind == ANIM_MARK_BOX)
    return ANIM_ANIMATION_FIELD (BOX);
  return kind == ANIM_MARK_POINT ? ANIM_ANIMATION_FIELD (POINT) : ANIM_ANIMATION_FIELD (PIVOT);
}

gboolean
anim_marks_get_nth (const AnimAnimation *animation, int index, AnimTrackInfo *info)
{
  const GPtrArray *families[] = { animation->boxes, animation->points };

  for (int kind = ANIM_MARK_BOX; kind <= ANIM_MARK_POINT; kind++)
    {
      int count = families[kind] != NULL ? (int) families[kind]->len : 0;

      if (families[kind] != NULL && index < count)
        {
          const AnimMember *member = families[kind]->pdata[index];

          *info = (AnimTrackInfo){ kind, member->name, member->value };
          return TRUE;
        }
      index -= count;
    }

  *info = (AnimTrackInfo){ ANIM_MARK_PIVOT, _ ("Pivot"), animation->pivot };
  return index == 0;
}

const AnimTrack *
anim_marks_find (const AnimAnimation *animation, AnimMarkKind kind, const char *name)
{
  const AnimMember *member;

  if (kind == ANIM_MARK_PIVOT)
    return animation->pivot;

  member = anim_record_find_member (&animation->record, anim_marks_get_field (kind), name);
  return member != NULL ? member->value : NULL;
}

static const AnimFrame *
get_frame (const AnimPart *part, int cel)
{
  int frame = anim_definition_frame (&part->definition, cel);

  if (part->art == NULL || frame >= anim_art_get_n_frames (part->art))
    return NULL;
  return anim_art_get_frame (part->art, frame);
}

AnimSize
anim_part_get_canvas (const AnimPart *part, int cel)
{
  const AnimFrame *frame = get_frame (part, cel);

  if (frame != NULL)
    return (AnimSize){ frame->width, frame->height };
  return part->sprite != NULL ? part->sprite->grid : (AnimSize){ 0 };
}

static int
get_column (AnimAnchor anchor)
{
  return ((int) anchor - 1) % 3;
}

static int
get_row (AnimAnchor anchor)
{
  return ((int) anchor - 1) / 3;
}

AnimMark
anim_part_flip_mark (const AnimPart *part, int cel, AnimMark mark)
{
  AnimSize canvas = anim_part_get_canvas (part, cel);
  gboolean flip_x = mark.on && (part->flip & ANIM_FLIP_HORIZONTAL);
  gboolean flip_y = mark.on && (part->flip & ANIM_FLIP_VERTICAL);

  if (mark.anchor != ANIM_ANCHOR_NONE)
    {
      int column = get_column (mark.anchor), row = get_row (mark.anchor);

      mark.anchor = 1 + (flip_x ? 2 - column : column) + 3 * (flip_y ? 2 - row : row);
      return mark;
    }

  if (flip_x)
    mark.x = canvas.width - mark.x - mark.width;
  if (flip_y)
    mark.y = canvas.height - mark.y - mark.height;
  return mark;
}

AnimMark
anim_part_get_mark (const AnimPart *part, const AnimTrack *track, int cel)
{
  return anim_part_flip_mark (
      part, cel, anim_track_get (track, anim_definition_entry (&part->definition, cel)));
}

AnimMark
anim_part_get_pivot (const AnimPart *part, int cel)
{
  AnimMark pivot =
      anim_track_get (part->original->pivot, anim_definition_entry (&part->definition, cel));
  AnimAnchor anchor = pivot.on ? pivot.anchor : ANIM_DEFAULT_PIVOT.anchor;

  if (part->definition.score != NULL)
    anchor = ANIM_ANCHOR_CENTRE;
  if (anchor != ANIM_ANCHOR_NONE)
    {
      AnimSize canvas = anim_part_get_canvas (part, cel);

      pivot = (AnimMark){ TRUE, canvas.width * get_column (anchor) / 2.0,
                          canvas.height * get_row (anchor) / 2.0 };
    }
  return anim_part_flip_mark (part, cel, pivot);
}

AnimMark
anim_part_show_track (const AnimPart *part, const AnimTrackInfo *info, int cel)
{
  return info->kind == ANIM_MARK_PIVOT ? anim_part_get_pivot (part, cel)
                                       : anim_part_get_mark (part, info->track, cel);
}

AnimMark
anim_part_fit_box (const AnimPart *part, int cel)
{
  const AnimFrame *frame = get_frame (part, cel);
  AnimRect content = frame != NULL ? anim_frame_find_content (frame) : (AnimRect){ 0 };

  if (content.width <= 0 || content.height <= 0)
    return (AnimMark){ 0 };
  return anim_part_flip_mark (
      part, cel, (AnimMark){ TRUE, content.x, content.y, content.width, content.height });
}

const AnimEvent *
anim_part_get_events (const AnimPart *part, int cel, int *count)
{
  return anim_events_get (part->original->events, anim_definition_entry (&part->definition, cel),
                          count);
}

gboolean
anim_track_has_key (const AnimTrack *track, const AnimDefinition *definition, int cel)
{
  int entry = anim_definition_entry (definition, cel);

  if (cel == 0)
    return anim_track_get (track, entry).on;
  return anim_track_find_key (track, entry) !=
         anim_track_find_key (track, anim_definition_entry (definition, cel - 1));
}
