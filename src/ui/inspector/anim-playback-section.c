#include "ui/inspector/anim-playback-section.h"

#include <glib/gi18n.h>

#include "document/anim-settings.h"
#include "model/anim-undo-run.h"
#include "ui/characters/anim-facings-section.h"
#include "model/library/anim-many.h"
#include "ui/inspector/anim-cel-summary.h"
#include "ui/inspector/anim-sequence-label.h"
#include "ui/widgets/anim-field-row.h"

#define N_MODES 3

struct _AnimPlaybackSection
{
  AnimPanel parent_instance;

  GtkWidget *rows[ANIM_ANIMATION_N_FIELDS];
  GtkToggleButton *mode_buttons[N_MODES];

  GtkWidget *modes;
  AdwPreferencesGroup *loop_list, *source_list, *mirror_list;
  AdwBin *plays, *facings;
};

G_DEFINE_FINAL_TYPE (AnimPlaybackSection, anim_playback_section, ANIM_TYPE_PANEL)

static void
mode_clicked (AnimPlaybackSection *self, GtkToggleButton *button)
{
  AnimSession *session = anim_panel_get_session (self);
  const AnimRecord *record = anim_session_get_selected (session, &anim_animation_kind);

  anim_project_end_run (anim_session_get_project (session));
  for (int mode = 0; record != NULL && mode < N_MODES; mode++)
    if (self->mode_buttons[mode] == button)
      anim_project_set_field (anim_session_get_project (session), record->id,
                              ANIM_ANIMATION_FIELD (MODE), NULL,
                              ANIM_ANIMATION_FIELD (MODE)->keywords[mode], NULL);
}

static gboolean
uses_frame_rate (const AnimDefinition *definition)
{
  const AnimAnimation *animation = anim_compiled_of (definition)->original;

  for (int entry = 0; entry < definition->n_cels; entry++)
    if (anim_animation_get_duration (animation, entry).unit == ANIM_UNIT_DEFAULT)
      return TRUE;
  return definition->n_cels == 0;
}

static void
explain_fields (AnimPlaybackSection *self,
                const AnimClip *clip,
                const AnimSnapshot *snapshot,
                int base)
{
  const AnimDefinition *definition = clip->definition;
  AnimBounds bounds = clip->bounds;
  gboolean timed = definition->mode != ANIM_MODE_PARAMETERIZED, loops = clip->passes > 1;
  double ticks = anim_rate_count (anim_snapshot_get_tick_rate (snapshot), definition->cel_duration);

  anim_field_row_explain (self->rows[ANIM_ANIMATION_START], TRUE, _ ("From 0: first is cel %d"),
                          bounds.first + base);
  anim_field_row_explain (self->rows[ANIM_ANIMATION_END], TRUE, _ ("A count: last is cel %d"),
                          MAX (bounds.first, bounds.last) + base);
  anim_field_row_explain (self->rows[ANIM_ANIMATION_LOOP_START], loops,
                          _ ("From 0: first is cel %d"), bounds.loop_first + base);
  anim_field_row_explain (self->rows[ANIM_ANIMATION_LOOP_END], loops, _ ("From 1: last is cel %d"),
                          bounds.loop_last + base);
  anim_field_row_explain (
      self->rows[ANIM_ANIMATION_LOOP_COUNT], definition->mode == ANIM_MODE_LOOP, "%s",
      definition->loop_count < 0 ? _ ("Until released") : _ ("Passes; -1 is endless"));
  if (uses_frame_rate (definition))
    anim_field_row_explain (self->rows[ANIM_ANIMATION_FPS], timed,
                            ngettext ("%.4g tick a cel", "%.4g ticks a cel", ticks == 1 ? 1 : 2),
                            ticks);
  else
    anim_field_row_explain (self->rows[ANIM_ANIMATION_FPS], FALSE, "%s",
                            _ ("Unused: every cel has a duration"));
  if (anim_compiled_of (definition)->info.n_choices > 0)
    anim_field_row_explain (self->rows[ANIM_ANIMATION_NEXT], FALSE, "%s",
                            _ ("A random choice follows: see Control"));
  else
    anim_field_row_explain (self->rows[ANIM_ANIMATION_NEXT], TRUE, "%s",
                            clip->duration < ANIM_FOREVER ? _ ("Follows at the end")
                                                          : _ ("Follows a release"));
}

/* The stage may be showing another facing's. */
static void
explain_frames (AnimPlaybackSection *self, const AnimCompiled *own)
{
  g_autofree char *name = anim_bearing_describe (own->bearing);
  /* Translators: whose frames these are, such as “Facing South”. */
  g_autofree char *whose = g_strdup_printf (_ ("Facing %s"), name);

  anim_field_row_explain (self->rows[ANIM_ANIMATION_FRAMES], TRUE, "%s",
                          own->original->facings != NULL ? whose
                                                         : _ (ANIM_ANIMATION_FIELD (FRAMES)->help));
}

/* Whether all that is drawn in a frame is grey or of one colour. */
static gboolean
is_silhouette (const AnimFrame *frame)
{
  const guint8 *first = NULL;

  for (int y = 0; y < frame->area.height; y++)
    for (int x = 0; x < frame->area.width; x++)
      {
        const guint8 *pixel = anim_image_pixel (frame->image, frame->area.x + x, frame->area.y + y);

        if (pixel[3] == 0)
          continue;
        first = first != NULL ? first : pixel;
        if (memcmp (pixel, first, 3) != 0 && (pixel[0] != pixel[1] || pixel[1] != pixel[2]))
          return FALSE;
      }
  return first != NULL;
}

/* It looks where the shadows of the first and the middle frame would be. */
static gboolean
may_have_shadows (const AnimArt *art)
{
  int half = art != NULL ? anim_art_get_n_frames (art) / 2 : 0;

  return half > 0 && (is_silhouette (anim_art_get_frame (art, half)) ||
                      is_silhouette (anim_art_get_frame (art, half + half / 2)));
}

/* Whether a field's row has something to act on. */
static gboolean
applies (AnimAnimationField field, const AnimAnimation *animation, const AnimCompiled *compiled)
{
  gboolean own_cels = compiled->original->record.id == animation->record.id;

  if (field == ANIM_ANIMATION_FLIP)
    return animation->mirror.name != NULL;
  if (field == ANIM_ANIMATION_SHADOW)
    return own_cels && (anim_record_is_set (&animation->record, ANIM_ANIMATION_FIELD (SHADOW)) ||
                        may_have_shadows (compiled->art));
  return own_cels || field == ANIM_ANIMATION_NEXT || field == ANIM_ANIMATION_MIRROR;
}

static void
anim_playback_section_update (AnimPanel *panel, AnimSession *session)
{
  AnimPlaybackSection *self = ANIM_PLAYBACK_SECTION (panel);
  const AnimAnimation *animation = anim_session_get_selected (session, &anim_animation_kind);
  g_autoptr (AnimCompiled) compiled = NULL;
  AnimClip clip;
  gboolean own_cels;

  if (animation == NULL || !anim_session_get_rules (session)->editable_cels)
    return;

  compiled = anim_compile (anim_session_get_snapshot (session), animation);
  clip = anim_clip_compile (&compiled->info.definition);
  own_cels = compiled->original->record.id == animation->record.id;

  for (int mode = 0; mode < N_MODES; mode++)
    gtk_toggle_button_set_active (self->mode_buttons[mode],
                                  mode == (int) animation->mode &&
                                      !anim_many_is_mixed (session, ANIM_ANIMATION_FIELD (MODE)));
  gtk_widget_set_visible (self->modes, own_cels);
  for (int i = 0; i < ANIM_ANIMATION_N_FIELDS; i++)
    if (self->rows[i] != NULL)
      gtk_widget_set_visible (self->rows[i], applies (i, animation, compiled));
  gtk_widget_set_visible (GTK_WIDGET (self->source_list), own_cels);

  explain_frames (self, compiled);
  explain_fields (self, &clip, anim_session_get_snapshot (session),
                  anim_session_get_first_number (session));
}

static void
anim_playback_section_setup (AnimPanel *panel, AnimSession *session)
{
  AnimPlaybackSection *self = ANIM_PLAYBACK_SECTION (panel);

  for (int mode = 0; mode < N_MODES; mode++)
    {
      self->mode_buttons[mode] = g_object_new (
          GTK_TYPE_TOGGLE_BUTTON, "label", _ (ANIM_ANIMATION_FIELD (MODE)->choices[mode]), "group",
          mode > 0 ? self->mode_buttons[0] : NULL, "focus-on-click", FALSE, NULL);
      gtk_box_append (GTK_BOX (self->modes), GTK_WIDGET (self->mode_buttons[mode]));
      anim_panel_connect (self, self->mode_buttons[mode], "clicked", G_CALLBACK (mode_clicked));
    }

  anim_field_rows_add (self->rows, self->loop_list, session, &anim_animation_kind,
                       ANIM_ANIMATION_START, ANIM_ANIMATION_END, ANIM_ANIMATION_LOOP_START,
                       ANIM_ANIMATION_LOOP_END, ANIM_ANIMATION_LOOP_COUNT, ANIM_ANIMATION_FPS,
                       ANIM_ANIMATION_NEXT, -1);
  anim_field_rows_add (self->rows, self->source_list, session, &anim_animation_kind,
                       ANIM_ANIMATION_DIRECTION, ANIM_ANIMATION_SPRITE, ANIM_ANIMATION_FRAMES,
                       ANIM_ANIMATION_DURATIONS, ANIM_ANIMATION_SHADOW, -1);
  anim_field_rows_add (self->rows, self->mirror_list, session, &anim_animation_kind,
                       ANIM_ANIMATION_MIRROR, ANIM_ANIMATION_FLIP, -1);
  anim_field_row_set_picture (self->rows[ANIM_ANIMATION_FRAMES],
                              anim_cel_summary_new (session, ANIM_ANIMATION_FIELD (FRAMES)));
  anim_field_row_set_picture (self->rows[ANIM_ANIMATION_DURATIONS],
                              anim_cel_summary_new (session, ANIM_ANIMATION_FIELD (DURATIONS)));
  adw_bin_set_child (self->facings,
                     g_object_new (ANIM_TYPE_FACINGS_SECTION, "session", session, NULL));
  adw_bin_set_child (self->plays,
                     g_object_new (ANIM_TYPE_SEQUENCE_LABEL, "session", session, NULL));
}

static void
anim_playback_section_class_init (AnimPlaybackSectionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ANIM_PANEL_CLASS (klass)->setup = anim_playback_section_setup;
  ANIM_PANEL_CLASS (klass)->update = anim_playback_section_update;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/com/example/AnimEditor/inspector/anim-playback-section.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimPlaybackSection, modes);
  gtk_widget_class_bind_template_child (widget_class, AnimPlaybackSection, loop_list);
  gtk_widget_class_bind_template_child (widget_class, AnimPlaybackSection, source_list);
  gtk_widget_class_bind_template_child (widget_class, AnimPlaybackSection, mirror_list);
  gtk_widget_class_bind_template_child (widget_class, AnimPlaybackSection, plays);
  gtk_widget_class_bind_template_child (widget_class, AnimPlaybackSection, facings);
}

static void
anim_playback_section_init (AnimPlaybackSection *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
