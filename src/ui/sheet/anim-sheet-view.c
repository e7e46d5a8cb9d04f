#include "ui/sheet/anim-sheet-view.h"

#include <glib/gi18n.h>

#include "model/art/anim-placeholder.h"
#include "model/characters/anim-facing-commands.h"
#include "ui/sheet/anim-pick-form.h"

/* More rows than this come from a grid that is wrong, and would only bury the library. */
#define MOST_LINES 1000

struct _AnimSheetView
{
  AnimPanel parent_instance;

  AnimSheetCanvas *sheet;

  GtkStack *pages;
  GtkBox *sheet_box;
  AdwBin *zoom_bin;
  AdwStatusPage *nothing;
  GtkLabel *status;
  GtkWidget *add, *by_columns, *split;
};

G_DEFINE_FINAL_TYPE (AnimSheetView, anim_sheet_view, ANIM_TYPE_PANEL)

/* The animation that picked frames can be added to, or NULL. */
static const AnimAnimation *
get_target (AnimSession *session)
{
  const AnimSprite *sprite = anim_session_get_sprite (session);
  const AnimPlaythrough *shown =
      anim_playback_get_playthrough (anim_session_get_playback (session));

  return shown != NULL && sprite != NULL && shown->first->sprite == sprite ? shown->first->original
                                                                           : NULL;
}

static void
add_animation (AnimDraft *draft, const AnimSprite *sprite, const char *wanted, const GArray *frames)
{
  g_autofree char *name = anim_draft_pick_name (draft, &anim_animation_kind, wanted);
  AnimAnimation *animation = anim_record_new (&anim_animation_kind, name);

  anim_record_set_reference (&animation->record, ANIM_ANIMATION_FIELD (SPRITE),
                             sprite->record.name);
  anim_animation_set_frames (animation, (const int *) frames->data, (int) frames->len);
  anim_draft_add (draft, animation);
}

static void
add_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AnimSheetView *self = ANIM_SHEET_VIEW (widget);
  AnimSession *session = anim_panel_get_session (self);
  const GArray *frames = anim_sheet_canvas_get_picks (self->sheet)->frames;
  int count = (int) frames->len, position, first, last;

  anim_session_get_cels (session, &position);
  if (anim_session_get_cel_range (session, &first, &last))
    position = last + 1;

  anim_facings_insert_cels (session, position, (const int *) frames->data, count);
  anim_session_select_cels (session, position, count);
  gtk_widget_activate_action (widget, "win.leave-field", NULL);
}

static void
lines_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AnimSheetView *self = ANIM_SHEET_VIEW (widget);
  AnimSession *session = anim_panel_get_session (self);
  const AnimSprite *sprite = anim_session_get_sprite (session);
  gboolean by_columns = g_str_equal (action, "sheet.columns");
  g_autoptr (GPtrArray) lines =
      anim_sheet_layout_get_lines (anim_sheet_canvas_get_layout (self->sheet), by_columns);
  g_autoptr (AnimDraft) draft = anim_project_edit (anim_session_get_project (session));
  g_autofree char *message = NULL;
  int count = 0;

  for (guint i = 0; i < lines->len; i++)
    if (((GArray *) lines->pdata[i])->len > 0)
      {
        /* Translators: the name of a new animation, such as “hero row 2”. */
        g_autofree char *name =
            g_strdup_printf (by_columns ? _ ("%s column %d") : _ ("%s row %d"), sprite->record.name,
                             (int) i + anim_session_get_first_number (session));

        add_animation (draft, sprite, name, lines->pdata[i]);
        count++;
      }
  if (count == 0)
    return;

  anim_placeholder_remove (draft, sprite);
  if (!anim_project_commit (anim_session_get_project (session), draft, _ ("New Animations"), NULL))
    return;

  message = g_strdup_printf (ngettext ("Made %d animation", "Made %d animations", count), count);
  anim_session_tell_undoable (session, message);
}

static void
by_columns_toggled (AnimSheetView *self, GtkToggleButton *button)
{
  anim_sheet_canvas_set_by_columns (self->sheet, gtk_toggle_button_get_active (button));
}

static char *
describe (AnimSession *session, const AnimSheetLayout *layout, const AnimFramePicks *picks)
{
  const AnimSprite *sprite = anim_session_get_sprite (session);
  g_autofree char *list =
      anim_frame_picks_describe (picks, anim_session_get_first_number (session));
  guint count = picks->frames->len;

  if (sprite != NULL && sprite->slice_error != NULL)
    return g_strdup (sprite->slice_error->message);
  if (picks->lines->len > 1)
    /* Translators: a rectangle of frames, such as “4 rows of 9”. */
    return g_strdup_printf (
        picks->by_columns && layout->columns > 0
            ? ngettext ("%u column of %u", "%u columns of %u", picks->lines->len)
            : ngettext ("%u row of %u", "%u rows of %u", picks->lines->len),
        picks->lines->len, anim_lines_count_cels (picks->lines));
  if (count > 0)
    /* Translators: how many frames are picked, and which, such as “7 frames: 19–25”. */
    return g_strdup_printf (ngettext ("%u frame: %s", "%u frames: %s", count), count, list);
  if (layout->n_cells == 1 && layout->sheet != NULL)
    return g_strdup (_ ("Set a grid to cut frames"));
  return g_strdup (layout->n_cells > 0 ? _ ("Shift+click picks every frame up to there") : "");
}

static void
show_nothing (AnimSheetView *self, const AnimSprite *sprite)
{
  g_autofree char *cause = g_markup_escape_text (
      sprite != NULL && sprite->read_error != NULL ? sprite->read_error->message : "", -1);
  gboolean named =
      sprite != NULL || anim_session_get_rules (anim_panel_get_session (self))->finds_art;

  adw_status_page_set_title (self->nothing, named ? _ ("No Art") : _ ("No Sprite"));
  adw_status_page_set_description (self->nothing, named ? cause : _ ("Drop a sheet on the window"));
}

static void
show_picks (AnimSheetView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  AnimSession *session = anim_panel_get_session (self);
  const AnimSheetLayout *layout = anim_sheet_canvas_get_layout (self->sheet);
  const AnimFramePicks *picks = anim_sheet_canvas_get_picks (self->sheet);
  const AnimAnimation *target = get_target (session);
  gboolean shown = layout->art != NULL || layout->sheet != NULL;
  gboolean editable = anim_session_get_rules (session)->editable_cels;
  gboolean cut = layout->sheet != NULL && layout->n_cells > 1;
  g_autofree char *status = describe (session, layout, picks);
  g_autofree char *tip =
      target ? g_strdup_printf (_ ("Add to “%s” (Insert)"), target->record.name) : NULL;

  gtk_stack_set_visible_child_name (self->pages, shown ? "sheet" : "nothing");
  if (!shown)
    show_nothing (self, anim_session_get_sprite (session));
  gtk_label_set_text (self->status, status);
  gtk_widget_set_tooltip_text (self->add, tip);
  gtk_widget_set_sensitive (self->by_columns, cut && layout->columns > 1);

  gtk_widget_set_visible (self->add, editable);
  gtk_widget_set_visible (self->by_columns, editable);
  gtk_widget_set_visible (self->split, editable);

  gtk_widget_action_set_enabled (widget, "sheet.add",
                                 editable && picks->frames->len > 0 && target != NULL);
  gtk_widget_action_set_enabled (widget, "sheet.rows",
                                 cut && layout->cells[layout->n_cells - 1].row < MOST_LINES);
  gtk_widget_action_set_enabled (widget, "sheet.columns",
                                 cut && layout->columns > 0 && layout->columns <= MOST_LINES);
}

static void
anim_sheet_view_setup (AnimPanel *panel, AnimSession *session)
{
  AnimSheetView *self = ANIM_SHEET_VIEW (panel);

  self->sheet = g_object_new (ANIM_TYPE_SHEET_CANVAS, "session", session, NULL);
  gtk_box_prepend (self->sheet_box, GTK_WIDGET (self->sheet));
  gtk_box_append (self->sheet_box, anim_pick_form_new (self->sheet));
  adw_bin_set_child (self->zoom_bin,
                     anim_canvas_new_zoom_button (anim_sheet_canvas_get_canvas (self->sheet)));

  anim_panel_connect (self, self->sheet, "picked", G_CALLBACK (show_picks));
  show_picks (self);
}

const AnimShortcut anim_sheet_view_keys[] = {
  { .group = N_ ("Sheet") },
  { "Insert", N_ ("Add to the Animation"), .action = "sheet.add" },
  { 0 },
};

static void
anim_sheet_view_class_init (AnimSheetViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ANIM_PANEL_CLASS (klass)->setup = anim_sheet_view_setup;

  gtk_widget_class_install_action (widget_class, "sheet.add", NULL, add_activated);
  gtk_widget_class_install_action (widget_class, "sheet.rows", NULL, lines_activated);
  gtk_widget_class_install_action (widget_class, "sheet.columns", NULL, lines_activated);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/AnimEditor/sheet/anim-sheet-view.ui");
  gtk_widget_class_bind_template_child (widget_class, AnimSheetView, pages);
  gtk_widget_class_bind_template_child (widget_class, AnimSheetView, sheet_box);
  gtk_widget_class_bind_template_child (widget_class, AnimSheetView, zoom_bin);
  gtk_widget_class_bind_template_child (widget_class, AnimSheetView, nothing);
  gtk_widget_class_bind_template_child (widget_class, AnimSheetView, status);
  gtk_widget_class_bind_template_child (widget_class, AnimSheetView, add);
  gtk_widget_class_bind_template_child (widget_class, AnimSheetView, by_columns);
  gtk_widget_class_bind_template_child (widget_class, AnimSheetView, split);
  gtk_widget_class_bind_template_callback (widget_class, by_columns_toggled);
}

static void
anim_sheet_view_init (AnimSheetView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* Insert works from the name's entry too, which has the keyboard after a drag. */
  gtk_event_controller_set_propagation_phase (
      anim_keys_add (self, anim_sheet_view_keys, self, NULL), GTK_PHASE_CAPTURE);
}
