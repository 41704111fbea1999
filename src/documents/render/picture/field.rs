//! What lies on the board, as a cost of drawing at each point.

use crate::documents::render::{Geometry, Point, Rect};

/// Where a digit is written, and at what font size.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spot {
    pub(super) center: Point,
    pub(super) size: f32,
}

impl Spot {
    /// Of a ring round the digit. Those of neighbouring marks all but touch.
    pub(super) fn radius(self) -> f32 {
        self.size * 0.53
    }
}

/// An upright ellipse, and the cost of being at its centre.
#[derive(Clone, Copy)]
struct Obstacle {
    center: Point,
    half_width: f32,
    half_height: f32,
    cost: f32,
}

/// Obstacles are filed under each square that they come near, so that a query reads only a few.
pub(super) struct Field {
    bounds: Rect,
    cell: f32,
    /// Squares along each side.
    across: usize,
    squares: Vec<Vec<Obstacle>>,
}

impl Field {
    pub(super) fn new(geometry: &Geometry) -> Self {
        let across = 3 * geometry.shape().side();
        let squares = vec![Vec::new(); across * across];
        let mut field = Self { bounds: geometry.bounds(), cell: geometry.cell_size(), across, squares };
        // An arrow is hard to see on a grid line, most of all on a heavy one.
        for (line, heavy) in geometry.lines() {
            let half = |length: f32| if length > field.cell { length * 2.0 } else { length / 2.0 + field.cell / 40.0 };
            let (half_width, half_height, cost) = (half(line.width), half(line.height), if heavy { 1.2 } else { 0.15 });
            field.add(Obstacle { center: line.center(), half_width, half_height, cost });
        }
        field
    }

    /// The side of a cell.
    pub(super) fn cell(&self) -> f32 {
        self.cell
    }

    pub(super) fn add_digit(&mut self, Spot { center, size }: Spot) {
        self.add(Obstacle { center, half_width: size * 0.36, half_height: size * 0.46, cost: 10.0 });
    }

    pub(super) fn add_ring(&mut self, spot: Spot) {
        self.add_disc(spot.center, spot.radius(), 30.0);
    }

    pub(super) fn add_number(&mut self, center: Point, radius: f32) {
        self.add_disc(center, radius, 30.0);
    }

    /// Crossing another arrow is cheap; running along it adds up.
    pub(super) fn add_path(&mut self, path: &[Point], width: f32) {
        path.iter().for_each(|&point| self.add_disc(point, width * 2.0, 0.5));
    }

    fn add_disc(&mut self, center: Point, radius: f32, cost: f32) {
        self.add(Obstacle { center, half_width: radius, half_height: radius, cost });
    }

    fn add(&mut self, obstacle: Obstacle) {
        let Obstacle { center, half_width, half_height, .. } = obstacle;
        let (wide, high) = (half_width + self.cell * 0.2, half_height + self.cell * 0.2);
        let (left, top) = self.square(Point::new(center.x - wide, center.y - high));
        let (right, bottom) = self.square(Point::new(center.x + wide, center.y + high));
        for row in top..=bottom {
            self.squares[row * self.across..][left..=right].iter_mut().for_each(|square| square.push(obstacle));
        }
    }

    fn square(&self, point: Point) -> (usize, usize) {
        let index = |share: f32| ((share * self.across as f32) as usize).min(self.across - 1);
        (index((point.x - self.bounds.x) / self.bounds.width), index((point.y - self.bounds.y) / self.bounds.height))
    }

    /// The cost of a disc of ink, up to a fifth of a cell in radius. It grows with the depth of each overlap.
    pub(super) fn cost(&self, point: Point, radius: f32) -> f32 {
        if !self.bounds.inset(radius).contains(point) {
            return 1000.0;
        }
        let overlap = |obstacle: &Obstacle| {
            let across = (point.x - obstacle.center.x) / (obstacle.half_width + radius);
            let down = (point.y - obstacle.center.y) / (obstacle.half_height + radius);
            obstacle.cost * (1.0 - across * across - down * down).max(0.0)
        };
        let (column, row) = self.square(point);
        self.squares[row * self.across + column].iter().map(overlap).sum()
    }
}
