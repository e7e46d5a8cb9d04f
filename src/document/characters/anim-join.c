#include "document/characters/anim-join.h"

#include <glib/gi18n.h>

#include "document/characters/anim-join-plan.h"
#include "document/characters/anim-views.h"

/* A facing shows whatever mark it lacks, so one that only @lead has must be switched off. */
static void
take_marks (AnimFacing *facing, const AnimAnimation *lead, const AnimAnimation *own)
{
  g_autoptr (GPtrArray) keys = anim_record_list_keys (&own->record, "");

  g_ptr_array_extend_and_steal (keys, anim_record_list_keys (&lead->record, ""));
  for (guint i = 0; i < keys->len; i++)
    {
      const AnimField *field = anim_kind_find_field (&anim_animation_kind, keys->pdata[i], NULL);
      gboolean is_pivot = field == ANIM_ANIMATION_FIELD (PIVOT);
      g_autofree char *text = anim_record_get (&own->record, keys->pdata[i]);
      g_autofree char *inherited = anim_record_get (&lead->record, keys->pdata[i]);
      const char *none = is_pivot ? "bottom" : "off";

      if ((is_pivot || field == ANIM_ANIMATION_FIELD (BOX) ||
           field == ANIM_ANIMATION_FIELD (POINT)) &&
          !g_str_equal (text, inherited))
        anim_record_set (&facing->record, keys->pdata[i], *text != '\0' ? text : none, NULL);
    }
}

static AnimFacing *
make_facing (const AnimSnapshot *snapshot, const AnimJoin *join, const AnimJoinMember *member)
{
  const AnimAnimation *animation = member->animation, *lead = join->lead->animation;
  const AnimSprite *sprite = anim_animation_get_sprite (animation, snapshot);
  g_autoptr (AnimRecord) own = &anim_animation_resolve (animation, NULL, snapshot)->record;
  g_autoptr (AnimRecord) inherited = &anim_animation_resolve (lead, NULL, snapshot)->record;
  AnimFacing *facing = anim_facing_new (member->direction.bearing);

  if (animation->mirror.name != NULL)
    {
      facing->mirror = anim_join_find (join, animation->mirror.id)->direction.bearing;
      anim_record_touch (&facing->record, ANIM_FACING_FIELD (MIRROR));
      return facing;
    }

  if (animation->sprite.id != lead->sprite.id)
    anim_record_set_reference (&facing->record, ANIM_FACING_FIELD (SPRITE), sprite->record.name);
  facing->frames = anim_animation_list_frames (animation, anim_sprite_get_n_frames (sprite));
  anim_record_touch (&facing->record, ANIM_FACING_FIELD (FRAMES));
  take_marks (facing, (AnimAnimation *) inherited, (AnimAnimation *) own);
  return facing;
}

/* Adds to @heirs the lead of each animation that it removes. */
static void
apply_join (AnimDraft *draft, const AnimSnapshot *snapshot, const AnimJoin *join, GHashTable *heirs)
{
  AnimAnimation *joined = anim_draft_edit (draft, join->lead->animation->record.id);

  anim_record_rename (&joined->record, join->name);
  joined->facing = join->lead->direction.bearing;
  anim_record_touch (&joined->record, ANIM_ANIMATION_FIELD (FACING));
  ANIM_JOIN_FOREACH (member, join)
    {
      if (member->refusal == NULL && member->direction.either_side)
        anim_record_set_field (&joined->record, ANIM_ANIMATION_FIELD (MIRRORED), NULL, "true",
                               NULL);
      if (member->refusal != NULL || member == join->lead)
        continue;

      anim_animation_set_facing (joined, make_facing (snapshot, join, member));
      anim_draft_remove (draft, member->animation->record.id);
      g_hash_table_insert (heirs, GUINT_TO_POINTER (member->animation->record.id), joined);
    }
}

typedef struct
{
  GHashTable *heirs;
  gboolean repair, stale;
} Redirection;

static void
redirect (AnimReference *reference, const AnimKind *kind, gpointer data)
{
  Redirection *redirection = data;
  const AnimRecord *heir =
      g_hash_table_lookup (redirection->heirs, GUINT_TO_POINTER (reference->id));

  redirection->stale |= heir != NULL;
  if (heir != NULL && redirection->repair)
    reference->id = heir->id;
}

/* A sprite's tag links are left naming what is gone, as after a deletion, so that the tags are not
 * taken for new ones when the art is read again. */
static void
redirect_references (AnimDraft *draft, GHashTable *heirs)
{
  const AnimRecord *record = NULL;

  while ((record = anim_snapshot_next (anim_draft_peek (draft), NULL, record)) != NULL)
    {
      Redirection redirection = { heirs };

      anim_record_foreach_reference (record, redirect, &redirection);
      redirection.repair = TRUE;
      if (redirection.stale && record->kind != &anim_sprite_kind)
        anim_record_foreach_reference (record = anim_draft_edit (draft, record->id), redirect,
                                       &redirection);
    }
}

static guint
count_joined (const GPtrArray *joins)
{
  guint count = 0;

  for (guint i = 0; i < joins->len; i++)
    ANIM_JOIN_FOREACH (member, (const AnimJoin *) joins->pdata[i])
      count += anim_join_find (joins->pdata[i], member->animation->record.id) != NULL;
  return count;
}

guint
anim_join_count (const AnimSnapshot *snapshot, AnimId first)
{
  g_autoptr (GPtrArray) joins = anim_join_plan (snapshot, first);

  return count_joined (joins);
}

static void
tell (const AnimJoin *join, GPtrArray *notes)
{
  ANIM_JOIN_FOREACH (member, join)
    if (member->refusal != NULL)
      anim_diagnostics_add (
          notes, ANIM_SEVERITY_NOTE, "not-joined",
          /* Translators: the reason is such as “it differs from “walk” in Fps”. */
          _ ("“%s” stays a separate animation: %s"), member->animation->record.name,
          member->refusal);
    else if (join->lead != NULL && member->direction.either_side)
      anim_diagnostics_add (notes, ANIM_SEVERITY_NOTE, "side-joined",
                            _ ("“%s” is taken to face right, and is mirrored for the left"),
                            member->animation->record.name);
}

guint
anim_join_facings (AnimDraft *draft, const AnimSnapshot *snapshot, AnimId first, GPtrArray *notes)
{
  g_autoptr (GPtrArray) joins = anim_join_plan (snapshot, first);
  g_autoptr (GHashTable) heirs = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < joins->len; i++)
    {
      tell (joins->pdata[i], notes);
      if (((const AnimJoin *) joins->pdata[i])->lead != NULL)
        apply_join (draft, snapshot, joins->pdata[i], heirs);
    }
  redirect_references (draft, heirs);
  return count_joined (joins);
}
